//! The macros, enums and constants that a header declares, read from the output of `cc -E -dD`.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::lexer::Class;
use super::listing::{self, Location};

/// Something that may stand for a code.
#[derive(Clone, Debug, Default)]
pub struct Name<'a> {
    pub text: &'a str,
    /// The C++ namespaces, classes and `enum class` around it, as in `acme::Status::`.
    pub scope: Rc<str>,
    pub location: Location<'a>,
    /// A macro's body, or what follows the `=`. It is `None` for an implicit value.
    pub definition: Option<Vec<&'a str>>,
    /// Which of the header's enums it belongs to.
    pub member_of: Option<usize>,
    pub is_macro: bool,
    pub takes_arguments: bool,
    /// Whether it has the attribute `deprecated`.
    pub is_deprecated: bool,
    /// Where it stands in the listing, in bytes.
    pub offset: usize,
}

impl Name<'_> {
    /// The tokens of its definition, without parentheses.
    pub fn terms(&self) -> impl Iterator<Item = &str> {
        let tokens = self.definition.iter().flatten().copied();
        tokens.filter(|token| !matches!(*token, "(" | ")"))
    }

    /// How code outside the header refers to it.
    pub fn path(&self) -> String {
        format!("{}{}", self.scope, self.text)
    }
}

#[derive(Debug, Default)]
pub struct Enum<'a> {
    /// Its tag and its typedefs, in the order of their declarations.
    pub names: Vec<&'a str>,
    pub tag: Option<&'a str>,
    /// The C++ namespaces and classes around it, as in `acme::`.
    pub scope: Rc<str>,
    /// Whether it is an `enum class`.
    pub is_scoped: bool,
    /// The part of the listing that gives its underlying type, colon included.
    pub base: Range<usize>,
    /// Where its opening brace is, in the source and in the listing.
    pub location: Location<'a>,
    pub offset: usize,
    pub members: Vec<Fragment<'a>>,
}

/// An enumerator, a typedef, a constant or a `constexpr` function, as a part of the listing.
#[derive(Debug)]
pub struct Fragment<'a> {
    /// The names that it declares.
    pub names: Vec<&'a str>,
    pub scope: Rc<str>,
    pub range: Range<usize>,
    pub location: Location<'a>,
    /// The line on which it ends.
    pub last_line: usize,
}

#[derive(Debug, Default)]
pub struct Header<'a> {
    pub listing: &'a str,
    /// In the order of their declarations, each once.
    pub names: Vec<Name<'a>>,
    pub enums: Vec<Enum<'a>>,
    /// The other declarations that the value of a name may use.
    pub fragments: Vec<Fragment<'a>>,
    /// The macros that are defined at the end of the header, the compiler's own included.
    pub macros: HashMap<&'a str, Name<'a>>,
    /// Whether the code has something that only C++ allows, or that C has allowed only lately.
    pub looks_like_cpp: bool,
}

impl<'a> Header<'a> {
    /// Whether the compiler read it as C++.
    pub fn is_cpp(&self) -> bool {
        self.macros.contains_key("__cplusplus")
    }

    /// The text of what follows the `=` of an enumerator.
    pub fn initializer(&self, enumerator: &Name) -> String {
        let tokens = listing::code(&self.listing[enumerator.offset..]).map(|(token, _)| token);
        let value = tokens.skip_while(|token| token.text != "=").skip(1);
        listing::join(value.take(enumerator.definition.as_ref().map_or(0, Vec::len)))
    }

    /// Every word of its code. An identifier that is not among them cannot have been declared.
    pub fn words(&self) -> HashSet<&'a str> {
        let tokens = listing::code(self.listing).map(|(token, _)| token);
        let words = tokens.filter(|token| token.class == Class::Word);
        words.map(|token| token.text).collect()
    }
}
