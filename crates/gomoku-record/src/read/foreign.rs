//! Tells data and source code from records. Both can hold words like `h8`, or quote a whole game.

use super::text::numbered_lines;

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
    let is_binary = before.contains('\0');
    // The games that we store have lines of JSON above their SGF.
    is_binary
        || opens_string
        || sample(before).any(is_code)
        || !line.is_empty() && sample(before).any(is_json)
}

pub fn is_data_or_code(text: &str) -> bool {
    sample(text).any(|line| is_code(line) || is_json(line))
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    numbered_lines(text).take(SAMPLE).map(|(_, line)| line)
}

fn start(line: &str) -> &str {
    &line[..line.floor_char_boundary(SAMPLE)]
}

fn is_code(line: &str) -> bool {
    let is_statement = STATEMENTS.iter().any(|start| line.starts_with(start));
    is_statement || line.ends_with('{') || !is_json(line) && is_assignment(start(line))
}

fn is_json(line: &str) -> bool {
    let line = start(line);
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
