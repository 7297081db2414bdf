//! The macros, enums and constants that a header declares, read from the output of `cc -E -dD`.

use std::collections::{HashMap, HashSet};
use std::iter::Peekable;

use super::lexer::{self, Class, Token};
use super::listing::{self, Place};

/// Something that may stand for a code.
#[derive(Clone, Debug)]
pub(super) struct Name<'a> {
    pub text: &'a str,
    pub place: Place<'a>,
    /// A macro's body, or what follows the `=`. It is `None` for an implicit value.
    pub definition: Option<Vec<&'a str>>,
    /// Which of the header's enums it belongs to.
    pub member_of: Option<usize>,
    pub takes_arguments: bool,
    offset: usize,
}

impl Name<'_> {
    /// The tokens of its definition, less parentheses.
    pub fn terms(&self) -> impl Iterator<Item = &str> {
        let tokens = self.definition.iter().flatten().copied();
        tokens.filter(|token| !matches!(*token, "(" | ")"))
    }
}

#[derive(Debug, Default)]
pub(super) struct Header<'a> {
    /// In the order of their declarations, each once.
    pub names: Vec<Name<'a>>,
    /// Each enum's tag and typedefs, in the order of their declarations.
    pub enums: Vec<Vec<&'a str>>,
    /// Where each macro is defined, the compiler's own included.
    pub macros: HashMap<&'a str, Place<'a>>,
}

impl<'a> Header<'a> {
    pub fn parse(listing: &'a str) -> Self {
        let mut parser = Parser {
            code: listing::code(listing).peekable(),
            header: Header::default(),
            enum_by_name: HashMap::new(),
        };
        while parser.code.peek().is_some() {
            parser.declaration();
        }

        let mut header = parser.header;
        let macros = live_macros(listing);
        header.macros = macros.values().map(|m| (m.text, m.place)).collect();
        // `<built-in>` and `<command-line>` are no part of the header.
        let in_files = macros
            .into_values()
            .filter(|m| !m.place.file.starts_with('<'));
        header.names.extend(in_files);

        // After `enum { A }`, a `#define A A` adds nothing.
        let mut seen = HashSet::new();
        header.names.retain(|name| seen.insert(name.text));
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
                place: line.place,
                definition: Some(tokens.map(|token| token.text).collect()),
                member_of: None,
                takes_arguments: rest[name.offset + name.text.len()..].starts_with('('),
                offset: line.offset,
            };
            macros.insert(name.text, definition);
        }
    }
    macros
}

/// Finds declarations in code that the compiler will judge, so it need not refuse anything.
struct Parser<'a, I: Iterator<Item = (Token<'a>, Place<'a>)>> {
    code: Peekable<I>,
    header: Header<'a>,
    enum_by_name: HashMap<&'a str, usize>,
}

impl<'a, I: Iterator<Item = (Token<'a>, Place<'a>)>> Parser<'a, I> {
    /// Reads a declaration, up to its `;` or into its braces. An enum in a struct is thus found too.
    fn declaration(&mut self) {
        let (mut is_typedef, mut is_static, mut is_const) = (false, false, false);
        let mut enum_type = None;
        while let Some((token, place)) = self.code.next() {
            match token.text {
                ";" | "{" | "}" => return,
                "(" | "[" => self.skip_brackets(),
                "typedef" => is_typedef = true,
                "static" => is_static = true,
                "const" => is_const = true,
                "constexpr" => (is_static, is_const) = (true, true),
                "*" => enum_type = None,
                "enum" => enum_type = self.enumeration(),
                _ if token.class != Class::Word || is_attribute(token.text) => {}
                word if is_typedef => match enum_type {
                    Some(index) => self.name_enum(index, word),
                    None => enum_type = self.enum_by_name.get(word).copied(),
                },
                _ if is_static && is_const && self.next_is("=") => {
                    self.constant(token, place, None);
                }
                _ => {}
            }
        }
    }

    /// Reads what follows `enum`, and gives the enum's index.
    fn enumeration(&mut self) -> Option<usize> {
        self.skip_attributes();
        let tag = self.code.next_if(|(tag, _)| tag.class == Class::Word);
        if self.next_is(":") {
            let in_type = |(token, _): &(Token, _)| !matches!(token.text, "{" | ";");
            while self.code.next_if(in_type).is_some() {}
        }
        let known = tag.and_then(|(tag, _)| self.enum_by_name.get(tag.text).copied());
        if tag.is_none() && !self.next_is("{") {
            return None;
        }
        let index = known.unwrap_or(self.header.enums.len());
        if known.is_none() {
            self.header.enums.push(Vec::new());
        }
        if let Some((tag, _)) = tag {
            self.name_enum(index, tag.text);
        }

        if self.code.next_if(|(open, _)| open.text == "{").is_some() {
            while let Some((token, place)) = self.code.next().filter(|(end, _)| end.text != "}") {
                if token.class == Class::Word {
                    self.constant(token, place, Some(index));
                }
            }
        }
        Some(index)
    }

    /// Reads what follows the name of an enumerator or a `static const`.
    fn constant(&mut self, name: Token<'a>, place: Place<'a>, member_of: Option<usize>) {
        self.skip_attributes();
        let definition = self.code.next_if(|(sign, _)| sign.text == "=").map(|_| {
            let (mut tokens, mut depth) = (Vec::new(), 0);
            let is_end = |token: &Token| matches!(token.text, "," | ";" | "}");
            while let Some((token, _)) = self.code.next_if(|(t, _)| depth > 0 || !is_end(t)) {
                depth += token.nesting();
                tokens.push(token.text);
            }
            tokens
        });
        self.header.names.push(Name {
            text: name.text,
            place,
            definition,
            member_of,
            takes_arguments: false,
            offset: name.offset,
        });
    }

    fn name_enum(&mut self, index: usize, name: &'a str) {
        if self.enum_by_name.insert(name, index) != Some(index) {
            self.header.enums[index].push(name);
        }
    }

    fn skip_attributes(&mut self) {
        let opens = |token: &Token| matches!(token.text, "(" | "[") || is_attribute(token.text);
        while let Some((token, _)) = self.code.next_if(|(token, _)| opens(token)) {
            if token.class == Class::Mark {
                self.skip_brackets();
            }
        }
    }

    /// Skips past the bracket that closes the one just read.
    fn skip_brackets(&mut self) {
        let mut depth = 1;
        self.code.find(|(token, _)| {
            depth += token.nesting();
            depth == 0
        });
    }

    fn next_is(&mut self, text: &str) -> bool {
        self.code.peek().is_some_and(|(next, _)| next.text == text)
    }
}

fn is_attribute(word: &str) -> bool {
    matches!(word, "__attribute__" | "__attribute" | "__declspec")
}
