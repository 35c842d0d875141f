//! Advice for somebody whose command cannot be started.

use std::path::Path;

use kit_runner::Source;

use crate::shell::Shell;

pub(super) fn for_program(program: &Path) -> Option<String> {
    if !program.exists() && program.to_string_lossy().contains(' ') {
        return Some(
            "give the program and its arguments as separate words, not in one pair of quotes"
                .to_owned(),
        );
    }
    let file = Shell::HERE[0].word(program);
    let interpret = |interpreter| format!("this is source code; give `-- {interpreter} {file}`");
    Some(match program.extension().and_then(|extension| extension.to_str()) {
        _ if Source::is_supported(program) => {
            format!("this is source code; give `stress {file}`, without `--`")
        }
        Some("go") => {
            format!("compile it with `go build -o solution {file}`, then give `-- ./solution`")
        }
        Some("js") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("sh") => interpret("sh"),
        _ if program.is_file() && program.parent() == Some(Path::new("")) => {
            format!("for a program in this folder, give `-- ./{file}`")
        }
        _ => return None,
    })
}
