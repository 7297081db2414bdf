//! Finds the macros that switch a header's codes on, as `CAN1` does in `#if defined(CAN1)`.

use std::collections::HashSet;

use crate::compile::source;
use crate::evaluate::conditions::Conditions;
use crate::options::Options;
use crate::parse::lexer;

/// The first macro of each `#if` around the selected names in the header's own text.
pub fn around_selection(args: &Options) -> Vec<String> {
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
    let selected: Vec<_> = conditions
        .words
        .iter()
        .filter(|w| is_selected(w.text))
        .collect();
    // An enum is declared where it is first named. Of the names with a prefix, the first or the
    // last may be a stray, such as the include guard.
    let declaration = selected
        .iter()
        .find(|word| selection.enum_name.as_deref() == Some(word.text));
    let Some(typical) = declaration.or(selected.get(selected.len() / 2)) else {
        return Vec::new();
    };

    let defined = conditions.words.iter().filter(|word| word.is_defined);
    let own: HashSet<_> = defined.map(|word| word.text).collect();
    let is_switch = |word: &&&str| !lexer::is_built_in(word) && !own.contains(**word);
    let branches = conditions.around(typical.line);
    let tested = branches.map(|branch| &conditions.conditionals[branch.conditional].words);
    let switches = tested.filter_map(|words| words.iter().find(is_switch));
    switches.map(|word| word.to_string()).collect()
}
