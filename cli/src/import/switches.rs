//! Finds the macros that switch a header's codes on, as `CAN1` does in `#if defined(CAN1)`.

use super::header::lexer;
use super::standalone::Conditions;
use super::{Args, source};

/// The first macro of each `#if` around the first selected name in the header's own text.
pub fn around_selection(args: &Args) -> Vec<String> {
    let Ok(source) = source::read(&args.header, args.encoding) else {
        return Vec::new();
    };
    let conditions = Conditions::new(&source.text);
    let selection = &args.selection;
    let is_selected = |word: &str| {
        selection.enum_name.as_deref() == Some(word)
            || selection.between.iter().any(|name| name == word)
            || selection.prefixes.iter().any(|p| word.starts_with(p))
    };
    // The header defines its own include guard, which may also start with the prefix.
    let is_switch = |word: &str| {
        let is_own = || {
            conditions
                .words
                .iter()
                .any(|w| w.is_defined && w.text == word)
        };
        !lexer::is_built_in(word) && !is_own()
    };

    let selected = conditions.words.iter().filter(|w| is_selected(w.text));
    let mut candidates = selected.take(2).map(|word| {
        let branches = conditions.around(word.line);
        let tested = branches.map(|branch| &conditions.conditionals[branch.conditional].words);
        let switches = tested.filter_map(|words| words.iter().take(8).find(|w| is_switch(w)));
        Vec::from_iter(switches.map(|word| word.to_string()))
    });
    candidates
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}
