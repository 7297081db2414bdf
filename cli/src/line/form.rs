//! The ways in which C prints a code so that it looks like another number.

/// How a printed number stands to the code that it is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Form {
    /// The number is the code.
    Exact,
    /// The number is the code in hex, without its `0x`.
    Hex,
    /// The number is a negative code that went through a `uint8_t`.
    Unsigned8,
    /// The number is a negative code that went through a `uint16_t`.
    Unsigned16,
    /// The number is the code with the other sign.
    Negated,
}

impl Form {
    /// Each code that a number may stand for. It is printed as `text`, which normally means `value`.
    pub fn codes(text: &str, value: Option<i32>) -> impl Iterator<Item = (Self, i32)> {
        let hex = u32::from_str_radix(text, 16).map(u32::cast_signed);
        let hex = hex.or_else(|_| i32::from_str_radix(text, 16)).ok();
        let wrapped = |bits: u32| {
            let negative = value.filter(|value| (1 << (bits - 1)..1 << bits).contains(value));
            negative.map(|value| value - (1 << bits))
        };
        let codes = [
            (Self::Exact, value),
            (Self::Hex, hex.filter(|&hex| Some(hex) != value)),
            (Self::Unsigned8, wrapped(8)),
            (Self::Unsigned16, wrapped(16)),
            (
                Self::Negated,
                value.and_then(i32::checked_neg).filter(|&code| code != 0),
            ),
        ];
        codes
            .into_iter()
            .filter_map(|(form, code)| Some((form, code?)))
    }
}
