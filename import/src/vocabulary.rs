//! What the words of a name suggest.

use heck::ToSnakeCase;

/// The words of a name, in lower case. `hipErrorNotReady` and `HIP_ERROR_NOT_READY` give the same.
pub fn words(name: &str) -> Vec<String> {
    let snake = name.to_snake_case();
    snake.split_terminator('_').map(String::from).collect()
}

/// Whether `word` is in a list of words that has spaces between them.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether a word says only that its name has to do with codes.
pub fn is_generic(word: &str) -> bool {
    matches!(
        word.strip_suffix('s').unwrap_or(word),
        "code" | "e" | "enum" | "errcode" | "of" | "rc" | "ret" | "val" | "value"
    ) || is_error_word(word)
}

/// Whether the name of a type, or a prefix, is likely that of status codes.
pub fn says_error(name: &str) -> bool {
    let words = words(name);
    let last = words
        .iter()
        .rfind(|word| !matches!(word.as_str(), "code" | "t"));
    last.is_some_and(|word| is_error_word(word) || word == "e")
}

/// Whether a name has a word such as "error" or "status" anywhere.
pub fn has_error_word(name: &str) -> bool {
    words(name).iter().any(|word| is_error_word(word))
}

/// Whether a name is surely that of a success.
pub fn is_success(name: &str) -> bool {
    let words = words(name);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [.., "no" | "not", "ok" | "success"] => false,
        [.., "ok" | "okay" | "success" | "noerr" | "noerror"] => true,
        [.., "no" | "zero", "err" | "error" | "errors"] => true,
        [.., "err" | "errno" | "error", "none"] => true,
        _ => false,
    }
}

/// Whether a name marks the start or the end of a range of codes.
pub fn is_landmark(name: &str) -> bool {
    let marks = [
        "base", "begin", "end", "first", "last", "limit", "max", "min", "start",
    ];
    words(name)
        .iter()
        .any(|word| marks.contains(&word.as_str()))
}

fn is_error_word(word: &str) -> bool {
    matches!(
        word,
        "err"
            | "errno"
            | "error"
            | "errors"
            | "errs"
            | "result"
            | "results"
            | "status"
            | "statuses"
    )
}
