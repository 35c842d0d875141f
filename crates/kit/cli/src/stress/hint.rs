//! What to tell somebody whose command cannot be started.

use std::path::Path;

use super::report::shell_word;

pub(super) fn for_program(program: &Path) -> Option<String> {
    if !program.exists() && program.to_string_lossy().contains(' ') {
        return Some(
            "give the program and each argument as separate words, without quotes round them all"
                .to_owned(),
        );
    }
    let file = shell_word(program.as_os_str());
    let compile = |compiler| {
        format!(
            "this is source code; compile it with `{compiler} -o solution {file}`, then give `-- ./solution`"
        )
    };
    let interpret = |runner| format!("this is source code; give `-- {runner} {file}`");
    Some(match program.extension().and_then(|extension| extension.to_str()) {
        Some("cpp" | "cc" | "cxx") => compile("g++ -O2"),
        Some("c") => compile("gcc -O2"),
        Some("rs") => compile("rustc -O"),
        Some("go") => compile("go build"),
        Some("py") => interpret("python3"),
        Some("java") => interpret("java"),
        Some("js") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("sh") => interpret("sh"),
        _ if program.is_file() && program.parent() == Some(Path::new("")) => {
            format!("for a program in this folder, give `-- ./{file}`")
        }
        _ => return None,
    })
}
