//! Leaves the comments and the indentation of scripts, styles and pages out of what browsers download.

use super::Folder;

/// By a file's ending: how its comments open and close.
const MARKS: [(&str, &str, &str); 3] = [(".js", "/*", "*/"), (".css", "/*", "*/"), (".html", "<!--", "-->")];

pub(super) fn strip_all(folder: &Folder) -> Folder {
    let mut stripped = Folder::default();
    for (name, bytes) in folder.files() {
        let text = str::from_utf8(bytes).ok().and_then(|text| strip(name, text));
        stripped.insert(name, text.map_or_else(|| bytes.to_vec(), String::into_bytes));
    }
    stripped
}

/// Only comments that begin a line go, which takes no parser, and every line keeps its number for the console.
/// A file with a string that may span lines is left as it is.
pub(super) fn strip(name: &str, text: &str) -> Option<String> {
    let &(ending, open, close) = MARKS.iter().find(|(ending, ..)| name.ends_with(ending))?;
    let (mut stripped, mut in_comment) = (String::new(), false);
    for line in text.lines() {
        let mut code = line.trim_start();
        if in_comment || code.starts_with(open) {
            let after = code.split_once(close).map(|(_, after)| after.trim_start());
            (in_comment, code) = (after.is_none(), after.unwrap_or_default());
        } else if ending == ".js" && code.starts_with("//") {
            code = "";
        }
        if code.matches('`').count() % 2 == 1 || code.ends_with('\\') {
            return None;
        }
        stripped.extend([code, "\n"]);
    }
    Some(stripped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_that_begin_a_line_go_and_lines_keep_their_numbers() {
        let script = "// A job.\n/**\n * `Why.\n */\n  /** @type {A} */ (a).get('http://b/*'); // Stays.\n";
        assert_eq!(strip("a.js", script).unwrap(), "\n\n\n\n(a).get('http://b/*'); // Stays.\n");
        assert_eq!(strip("a.css", "/* A job. */\n  * { top: 0; }\n").unwrap(), "\n* { top: 0; }\n");
        assert_eq!(strip("a.html", "  <!-- Why. -->\n  // <p>\n").unwrap(), "\n// <p>\n");
    }

    #[test]
    fn other_files_and_strings_of_several_lines_are_left_alone() {
        assert_eq!(strip("a.obj", "  // v 1 2 3\n"), None);
        assert_eq!(strip("a.js", "const shader = `\n  // Part of it.\n`;\n"), None);
        assert_eq!(strip("a.js", "const text = 'one \\\n  // two';\n"), None);
    }
}
