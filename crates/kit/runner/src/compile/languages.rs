//! The table of languages.
//!
//! A command is a list of words separated by spaces. `{name}` in a word is replaced afterwards,
//! so a path with spaces stays one word.

pub(super) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The compilers to look for, the best first.
    pub(super) compilers: &'static [&'static str],
    /// The environment variables that name another compiler, and more flags.
    pub(super) variables: Option<[&'static str; 2]>,
    pub(super) steps: &'static [Step],
    /// The flags of a second build that checks memory accesses.
    pub(super) sanitizer: Option<&'static str>,
    pub(super) run: &'static str,
    /// How to get the compiler: on Windows, and on Debian or Ubuntu.
    pub(super) install: [&'static str; 2],
}

/// One call of the compiler.
pub(super) struct Step {
    pub(super) arguments: &'static str,
    /// Flags to try in turn, until the step succeeds.
    pub(super) choices: &'static [&'static str],
    /// Whether the user is told if the first choice did not work.
    pub(super) report_choice: bool,
}

const fn compile(arguments: &'static str, choices: &'static [&'static str]) -> Step {
    Step { arguments, choices, report_choice: true }
}

const COMPILE_C: &str = "-c -O2 -DONLINE_JUDGE -iquote {origin} {source} -o program.o";

/// Judges link statically, which also halves the time that a start takes.
const LINK_C: Step = Step {
    arguments: "program.o -o {program} -lm",
    choices: if cfg!(windows) { &["-static -Wl,--stack,{stack}"] } else { &["-static", ""] },
    report_choice: false,
};

/// Without optimisation, every access stays in the program and has its own line.
const ADDRESS_SANITIZER: &str = "-O0 -g -fsanitize=address -fno-common";

#[rustfmt::skip]
pub(super) const LANGUAGES: [Language; 6] = [
    Language {
        name: "C++", extensions: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++", "clang++"], variables: Some(["CXX", "CXXFLAGS"]),
        steps: &[
            compile(COMPILE_C, &[
                // Before version 10, GCC knows C++20 only as `2a`.
                "", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98", "-std=gnu++17", "-std=gnu++2a",
            ]),
            LINK_C,
        ],
        sanitizer: Some(ADDRESS_SANITIZER), run: "{folder}{program}",
        install: ["install Dev-C++ or MinGW-w64", "sudo apt install g++"],
    },
    Language {
        name: "C", extensions: &["c"],
        compilers: &["gcc", "clang"], variables: Some(["CC", "CFLAGS"]),
        steps: &[compile(COMPILE_C, &["", "-std=gnu11", "-std=gnu99", "-std=gnu89"]), LINK_C],
        sanitizer: Some(ADDRESS_SANITIZER), run: "{folder}{program}",
        install: ["install Dev-C++ or MinGW-w64", "sudo apt install gcc"],
    },
    Language {
        name: "Python", extensions: &["py"],
        // On Windows, `python3` and `python` may only open the Microsoft Store.
        compilers: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        variables: None,
        steps: &[compile("-m py_compile {source}", &[""])],
        sanitizer: None, run: "{compiler} {folder}{source}",
        install: ["install it from python.org", "sudo apt install python3"],
    },
    Language {
        name: "Java", extensions: &["java"],
        compilers: &["javac"], variables: None,
        steps: &[compile("-encoding UTF-8 -J-XX:TieredStopAtLevel=1 -d . {source}", &[""])],
        sanitizer: None,
        run: "{java} -Xmx{megabytes}m -Xss{stack} -XX:+UseSerialGC -XX:-UsePerfData \
              -DONLINE_JUDGE=true -cp {folder} {class}",
        install: ["install a JDK, for example from adoptium.net", "sudo apt install default-jdk"],
    },
    Language {
        name: "Rust", extensions: &["rs"],
        compilers: &["rustc"], variables: None,
        steps: &[compile(
            if cfg!(all(windows, target_env = "msvc")) {
                "-O {source} -o {program} -Clink-arg=/STACK:{stack}"
            } else {
                "-O {source} -o {program}"
            },
            &["--edition=2021", "--edition=2024", "--edition=2015"],
        )],
        sanitizer: None, run: "{folder}{program}",
        install: ["install it from rustup.rs", "install it from rustup.rs"],
    },
    Language {
        name: "Pascal", extensions: &["pas", "pp"],
        compilers: &["fpc"], variables: None,
        // On Windows, -Cs sets the stack. It must be below 64 MB.
        steps: &[compile(
            "-l- -v0e -O2 -Sh -Cs64000000 -dONLINE_JUDGE -o{program} {source}",
            &["", "-Mobjfpc", "-Mdelphi"],
        )],
        sanitizer: None, run: "{folder}{program}",
        install: ["install it from freepascal.org", "sudo apt install fp-compiler"],
    },
];
