//! Finds the declarations in a header's code. The compiler judges that code later, so this parser
//! refuses nothing.

use std::collections::{HashMap, HashSet};
use std::iter::Peekable;
use std::rc::Rc;

use super::header::{Enum, Fragment, Header, Name};
use super::lexer::{self, Class, Token};
use super::listing::{self, Location};

/// The longest scope that is entered, in bytes. Without a bound, nesting would take quadratic time.
const MAX_SCOPE: usize = 1024;

type Located<'a> = (Token<'a>, Location<'a>);

impl<'a> Header<'a> {
    pub fn parse(listing: &'a str) -> Self {
        let mut header = Self {
            listing,
            macros: live_macros(listing),
            ..Self::default()
        };
        parse_code(&mut header);

        let macros = header.macros.values();
        let in_files = macros.filter(|name| name.location.is_in_file());
        header.names.extend(in_files.cloned());

        // After `enum { A }`, a `#define A A` adds nothing.
        let mut seen = HashSet::new();
        let is_new = |name: &Name<'a>| seen.insert((name.scope.clone(), name.text));
        header.names.retain(is_new);
        header.names.sort_by_key(|name| name.offset);
        header
    }
}

/// The macros that are still defined at the end.
fn live_macros(listing: &str) -> HashMap<&str, Name<'_>> {
    let mut macros = HashMap::new();
    for line in listing::lines(listing) {
        if let Some(name) = line.text.strip_prefix("#undef ") {
            macros.remove(name.trim());
        } else if let Some(rest) = line.text.strip_prefix("#define ") {
            let mut tokens = lexer::tokens(rest);
            let Some(name) = tokens.next().filter(|name| name.class == Class::Word) else {
                continue;
            };
            let definition = Name {
                text: name.text,
                location: line.location,
                definition: Some(tokens.map(|token| token.text).collect()),
                is_macro: true,
                takes_arguments: rest[name.end()..].starts_with('('),
                offset: line.offset,
                ..Name::default()
            };
            macros.insert(name.text, definition);
        }
    }
    macros
}

/// Fills in the enums, the fragments and the names that are not macros.
fn parse_code(header: &mut Header) {
    let mut parser = Parser {
        code: listing::code(header.listing).peekable(),
        is_cpp: header.is_cpp(),
        header,
        enum_by_name: HashMap::new(),
        scope: Rc::default(),
        outer_scopes: Vec::new(),
        end: (0, 0),
    };
    while let Some(&first) = parser.code.peek() {
        parser.declaration(first);
    }
}

struct Parser<'a, 'h, I: Iterator<Item = Located<'a>>> {
    code: Peekable<I>,
    header: &'h mut Header<'a>,
    is_cpp: bool,
    /// Each enum's index, by its scope and its tag or typedef.
    enum_by_name: HashMap<(Rc<str>, &'a str), usize>,
    scope: Rc<str>,
    outer_scopes: Vec<Rc<str>>,
    /// The offset just past the last token that was read, and that token's line.
    end: (usize, usize),
}

/// What the tokens of a declaration have shown so far.
#[derive(Default)]
struct Declaration<'a> {
    is_typedef: bool,
    is_static: bool,
    is_const: bool,
    is_constexpr: bool,
    is_template: bool,
    /// The enum that is its type.
    enum_type: Option<usize>,
    /// The scope that a brace would open, as in `acme::`. A function's brace opens none.
    inner_scope: Option<String>,
    /// The constants that it declares.
    constants: Vec<&'a str>,
    /// The last word outside brackets, which is the name of a typedef or of a function.
    last_word: Option<&'a str>,
}

impl<'a, I: Iterator<Item = Located<'a>>> Parser<'a, '_, I> {
    /// Reads a declaration, up to its `;` or into its braces. An enum in a struct is thus found too.
    fn declaration(&mut self, mut first: Located<'a>) {
        let mut seen = Declaration::default();
        while let Some((token, location)) = self.next() {
            match token.text {
                ";" if seen.is_typedef && seen.enum_type.is_none() => {
                    return self.fragment(first, Vec::from_iter(seen.last_word));
                }
                ";" => return self.fragment(first, seen.constants),
                "{" => return self.open_brace(first, seen),
                "}" => return self.scope = self.outer_scopes.pop().unwrap_or_default(),
                // What follows `public:` is a declaration of its own.
                "public" | "protected" | "private" if self.next_if(|t| t.text == ":").is_some() => {
                    return;
                }
                "(" => {
                    self.skip_brackets();
                    seen.inner_scope = None;
                }
                "[" => _ = self.skip_brackets(),
                // What stands before it can only be a macro that nothing defined.
                "typedef" => (seen.is_typedef, first) = (true, (token, location)),
                "static" => seen.is_static = true,
                "const" => seen.is_const = true,
                "constexpr" => (seen.is_constexpr, self.header.looks_like_cpp) = (true, true),
                "template" if self.next_is("<") => {
                    (seen.is_template, self.header.looks_like_cpp) = (true, true);
                }
                "using" if self.next_is_word() => return self.using(first),
                "extern" if self.next_if(|t| t.class == Class::Quoted).is_some() => {
                    (seen.inner_scope, self.header.looks_like_cpp) = (Some(String::new()), true);
                }
                "struct" | "union" => seen.inner_scope = Some(self.scope_name()),
                "class" | "namespace" if self.next_is_word() || self.next_is("{") => {
                    self.header.looks_like_cpp = true;
                    seen.inner_scope = Some(self.scope_name());
                }
                "*" => seen.enum_type = None,
                "enum" => seen.enum_type = self.enumeration(),
                word if is_attribute(word) => _ = self.skip_attributes(),
                _ if token.class == Class::Word => self.word(&mut seen, (token, location)),
                _ => {}
            }
        }
    }

    /// Takes in a word that may be the name of a typedef or of a constant.
    fn word(&mut self, seen: &mut Declaration<'a>, (word, location): Located<'a>) {
        if word.text != "noexcept" {
            seen.last_word = Some(word.text);
        }
        let is_constant = seen.is_constexpr || seen.is_const && (seen.is_static || self.is_cpp);
        if seen.is_typedef {
            match seen.enum_type {
                Some(index) => self.name_enum(index, word.text),
                None => seen.enum_type = self.find_enum(word.text),
            }
        } else if is_constant
            && !seen.is_template
            && (self.next_is("=") || self.next_is("{") && word.text != "noexcept")
        {
            seen.constants.push(word.text);
            self.constant((word, location), None, self.scope.clone());
        }
    }

    /// Enters a namespace or a struct. The body of a function or of a template is skipped.
    fn open_brace(&mut self, first: Located<'a>, seen: Declaration<'a>) {
        match seen.inner_scope {
            Some(inner) if !seen.is_template && self.scope.len() + inner.len() <= MAX_SCOPE => {
                self.outer_scopes.push(self.scope.clone());
                if self.is_cpp {
                    self.scope = format!("{}{inner}", self.scope).into();
                }
            }
            _ => {
                self.skip_brackets();
                if seen.is_constexpr {
                    self.fragment(first, Vec::from_iter(seen.last_word));
                }
            }
        }
    }

    /// Reads the name of a namespace or a struct, and gives it as in `acme::detail::`.
    fn scope_name(&mut self) -> String {
        let mut name = String::new();
        self.skip_attributes();
        while let Some((word, _)) = self.next_if(|token| token.class == Class::Word) {
            name = name + word.text + "::";
            let mut colon = || self.next_if(|token| token.text == ":").is_some();
            if !(colon() && colon()) {
                break;
            }
        }
        name
    }

    /// Reads what follows `using`, in `using A = B;` or `using a::B;`.
    fn using(&mut self, first: Located<'a>) {
        self.header.looks_like_cpp = true;
        let mut name = None;
        while let Some((token, _)) = self.next_if(|token| !matches!(token.text, "=" | ";")) {
            name = Some(token.text);
        }
        while self.next().is_some_and(|(token, _)| token.text != ";") {}
        self.fragment(first, Vec::from_iter(name));
    }

    /// Reads what follows `enum`, and gives the enum's index.
    fn enumeration(&mut self) -> Option<usize> {
        self.skip_attributes();
        let mut tag = self.next_word();
        self.skip_attributes();
        let is_scoped = matches!(tag, Some("class" | "struct")) && self.next_is_word();
        if is_scoped {
            tag = self.next_word();
        }
        let mut base = 0..0;
        if let Some((colon, _)) = self.next_if(|token| token.text == ":") {
            let in_type = |token: &Token| !matches!(token.text, "{" | ";" | "(");
            while self.next_if(in_type).is_some() {}
            base = colon.offset..self.end.0;
        }
        self.header.looks_like_cpp |= is_scoped || !base.is_empty();

        let brace = self.next_if(|token| token.text == "{");
        if tag.is_none() && brace.is_none() {
            return None;
        }
        let index = tag.and_then(|tag| self.find_enum(tag)).unwrap_or_else(|| {
            self.header.enums.push(Enum::default());
            self.header.enums.len() - 1
        });
        if let Some(tag) = tag {
            self.name_enum(index, tag);
        }
        if let Some((brace, location)) = brace {
            let scope = match tag {
                Some(tag) if is_scoped => format!("{}{tag}::", self.scope).into(),
                _ => self.scope.clone(),
            };
            self.header.enums[index] = Enum {
                members: self.members(index, &scope),
                names: std::mem::take(&mut self.header.enums[index].names),
                scope: self.scope.clone(),
                tag,
                is_scoped,
                base,
                offset: brace.offset,
                location,
            };
        }
        Some(index)
    }

    /// Reads the enumerators, and the brace that closes them.
    fn members(&mut self, index: usize, scope: &Rc<str>) -> Vec<Fragment<'a>> {
        let mut members = Vec::new();
        while let Some(first) = self.next().filter(|(token, _)| token.text != "}") {
            if first.0.class == Class::Word {
                self.constant(first, Some(index), scope.clone());
                members.push(self.fragment_from(first, vec![first.0.text]));
            }
        }
        members
    }

    /// Reads what follows the name of an enumerator or of a constant.
    fn constant(
        &mut self,
        (name, location): Located<'a>,
        member_of: Option<usize>,
        scope: Rc<str>,
    ) {
        let is_deprecated = self.skip_attributes();
        let has_value = self.next_if(|token| token.text == "=").is_some() || self.next_is("{");
        let definition = has_value.then(|| {
            let (mut tokens, mut depth) = (Vec::new(), 0);
            let is_end = |token: &Token| matches!(token.text, "," | ";" | "}");
            while let Some((token, _)) = self.next_if(|token| depth > 0 || !is_end(token)) {
                depth += token.nesting();
                tokens.push(token.text);
            }
            tokens
        });
        self.header.names.push(Name {
            text: name.text,
            scope,
            location,
            definition,
            member_of,
            is_deprecated,
            offset: name.offset,
            ..Name::default()
        });
    }

    /// Records what was read from `first` on, if it declares any names.
    fn fragment(&mut self, first: Located<'a>, names: Vec<&'a str>) {
        if !names.is_empty() {
            let fragment = self.fragment_from(first, names);
            self.header.fragments.push(fragment);
        }
    }

    fn fragment_from(&self, (first, location): Located<'a>, names: Vec<&'a str>) -> Fragment<'a> {
        Fragment {
            names,
            scope: self.scope.clone(),
            range: first.offset..self.end.0,
            location,
            last_line: self.end.1,
        }
    }

    fn find_enum(&self, name: &'a str) -> Option<usize> {
        self.enum_by_name.get(&(self.scope.clone(), name)).copied()
    }

    fn name_enum(&mut self, index: usize, name: &'a str) {
        if self.enum_by_name.insert((self.scope.clone(), name), index) != Some(index) {
            self.header.enums[index].names.push(name);
        }
    }

    /// Skips any attributes, and gives whether one of them is `deprecated`.
    fn skip_attributes(&mut self) -> bool {
        let opens = |token: &Token| matches!(token.text, "(" | "[") || is_attribute(token.text);
        let mut is_deprecated = false;
        while let Some((token, _)) = self.next_if(opens) {
            is_deprecated |= token.class == Class::Mark && self.skip_brackets();
        }
        is_deprecated
    }

    /// Skips past the bracket that closes the one just read, and gives whether the word
    /// `deprecated` stood between them.
    fn skip_brackets(&mut self) -> bool {
        let (mut depth, mut is_deprecated) = (1, false);
        while let Some((token, _)) = self.next_if(|_| depth > 0) {
            depth += token.nesting();
            is_deprecated |= matches!(token.text, "deprecated" | "__deprecated__");
        }
        is_deprecated
    }

    fn next(&mut self) -> Option<Located<'a>> {
        self.next_if(|_| true)
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Located<'a>> {
        let (token, location) = self.code.next_if(|(token, _)| wanted(token))?;
        self.end = (token.end(), location.line);
        Some((token, location))
    }

    fn next_word(&mut self) -> Option<&'a str> {
        let word = self.next_if(|token| token.class == Class::Word);
        word.map(|(token, _)| token.text)
    }

    fn next_is(&mut self, text: &str) -> bool {
        self.code.peek().is_some_and(|(next, _)| next.text == text)
    }

    fn next_is_word(&mut self) -> bool {
        let next = self.code.peek();
        next.is_some_and(|(token, _)| token.class == Class::Word)
    }
}

fn is_attribute(word: &str) -> bool {
    matches!(
        word,
        "__attribute__" | "__attribute" | "__declspec" | "alignas"
    )
}
