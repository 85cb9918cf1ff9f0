//! Tells data and source code from records. Both can hold words like `h8`, or quote a whole game.

use super::text::{numbered_lines, starts_with};

/// How many lines are looked at, and how many characters of each.
const SAMPLE: usize = 200;

const STATEMENTS: [&str; 9] = [
    "#!/", "#include", "#define", "#pragma", "<?php", "import ", "/*", "\"\"\"", "@echo ",
];

/// Whether the text before a format's signature shows that the game is only quoted.
pub fn quotes(before: &str) -> bool {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let opens_string = line
        .strip_suffix(['"', '\'', '`'])
        .is_some_and(|code| code.trim_end().ends_with(['=', '(', '[', '{']));
    opens_string || is_data_or_code(before)
}

pub fn is_data_or_code(text: &str) -> bool {
    numbered_lines(text).take(SAMPLE).any(|(_, line)| {
        let is_statement = STATEMENTS.iter().any(|start| line.starts_with(start));
        let opens_block = line.ends_with('{') && !starts_with(line, "(;");
        let start = &line[..line.floor_char_boundary(SAMPLE)];
        is_statement || opens_block || has_json_key(start) || is_assignment(start)
    })
}

fn has_json_key(line: &str) -> bool {
    let starts_object = line.starts_with(['{', '[', '"']);
    starts_object
        && line
            .match_indices("\":")
            .any(|(at, _)| line[..at].contains('"'))
}

/// As `let a1 = [h8, i9];` is. A heading such as `Black = Ann` has no code on its right.
fn is_assignment(line: &str) -> bool {
    line.split_once(" = ")
        .is_some_and(|(_, value)| value.starts_with(['"', '\'', '[', '{']) || value.ends_with(';'))
}
