//! Splits C into tokens, as far as finding names and comments needs. It accepts any text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// An identifier or a keyword.
    Word,
    Number,
    /// A string or a character constant.
    Quoted,
    Comment,
    /// The end of a logical line: not one inside a comment, nor after a backslash.
    Newline,
    /// Any other single character.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    /// Where it starts in the text, in bytes.
    pub offset: usize,
}

impl Token<'_> {
    /// The offset just past it.
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// 1 for an opening bracket of any shape, and -1 for a closing one.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// The tokens of `text`, whose lines end in `\n`.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c: char| c != '\n' && c.is_whitespace());
            let Some(next_line) = rest.strip_prefix("\\\n") else {
                break;
            };
            rest = next_line;
        }
        let (class, len) = match rest.as_bytes() {
            [] => return None,
            [b'\n', ..] => (Class::Newline, 1),
            [b'/', b'*', ..] => {
                let end = rest[2..].find("*/");
                (Class::Comment, end.map_or(rest.len(), |end| end + 4))
            }
            [b'/', b'/', ..] => (Class::Comment, line_len(rest)),
            [b'"' | b'\'', ..] => (Class::Quoted, quoted_len(rest.as_bytes())),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Class::Number, number_len(rest)),
            _ => match word_len(rest) {
                0 => (Class::Mark, 1),
                len => (Class::Word, len),
            },
        };
        let offset = text.len() - rest.len();
        let text;
        (text, rest) = rest.split_at(len);
        Some(Token {
            class,
            text,
            offset,
        })
    })
}

fn line_len(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    let end = ends.find(|&at| !text[..at].ends_with('\\'));
    end.unwrap_or(text.len())
}

/// A quote that is never closed, as in `#error don't`, ends with its line.
fn quoted_len(bytes: &[u8]) -> usize {
    let mut len = 1;
    while let Some(&byte) = bytes.get(len) {
        match byte {
            b'\n' => return len,
            b'\\' => len += 2,
            _ if byte == bytes[0] => return len + 1,
            _ => len += 1,
        }
    }
    bytes.len()
}

fn number_len(text: &str) -> usize {
    let in_number = |byte: &u8| byte.is_ascii_alphanumeric() || b"._'".contains(byte);
    text.bytes().take_while(in_number).count()
}

/// GCC writes a letter beyond ASCII as `\U000000e9`.
fn word_len(text: &str) -> usize {
    let in_word = |at: usize, c: char| match c {
        '\\' => text[at + 1..].starts_with(['u', 'U']),
        '_' | '$' => true,
        _ => c.is_ascii_alphanumeric() || !(c.is_ascii() || c.is_whitespace()),
    };
    let end = text.char_indices().find(|&(at, c)| !in_word(at, c));
    end.map_or(text.len(), |(at, _)| at)
}

/// Whether the text of a token is an identifier or a keyword.
pub fn is_word(token: &str) -> bool {
    !token.starts_with(|c: char| c.is_ascii_digit()) && word_len(token) > 0
}

/// Whether the compiler may know `word` in an integer expression, though nothing declares it.
pub fn is_built_in(word: &str) -> bool {
    const KEYWORDS: &str = "L U u u8 _Alignof _BitInt _Bool _Generic alignof and auto bitand bitor \
        bool char char8_t char16_t char32_t class compl const decltype default defined double enum \
        false float int long noexcept not not_eq nullptr or reinterpret_cast short signed sizeof \
        static_cast struct true typename typeof union unsigned void volatile wchar_t xor";
    word.starts_with("__") || KEYWORDS.split(' ').any(|keyword| keyword == word)
}
