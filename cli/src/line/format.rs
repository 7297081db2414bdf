//! The formats of log that give a platform away.

use super::tokens::Token;

/// A way of writing a line that one platform has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `E (412) tag:`, and Arduino's `[E][File.cpp:131]` on the same chips.
    Esp,
    /// `<err> module:`, and `E: ` with minimal logging.
    Zephyr,
    /// `<error> app:`, from Nordic's nRF5 SDK.
    Nrf5,
    /// `[   12.404817]`, `kernel:`, or a device's name such as `usb 3-2:` or `0000:04:00.0:`.
    Kernel,
    /// `[Errno 104]` from Python, and `(os error 104)` from Rust.
    Host,
}

/// The format of a line, if it is a known one, and whether the line's level is that of a failure.
pub fn recognise(tokens: &[Token<'_>]) -> (Option<Format>, bool) {
    let mut found = (0..tokens.len()).filter_map(|at| starting(&tokens[at..], at == 0));
    let first = found.next();
    // Any program may print seconds as the kernel does, so every other sign comes before that.
    let other = match first {
        Some((Format::Kernel, _)) => found.find(|(format, _)| *format != Format::Kernel),
        _ => None,
    };
    // Zephyr's samples print `failed (err -5)` with no level.
    let has_idiom = tokens
        .windows(2)
        .any(|pair| pair[0].is_any(b"(") && pair[1].text == b"err");
    match other.or(first) {
        Some((format, is_bad_level)) => (Some(format), is_bad_level),
        None => (has_idiom.then_some(Format::Zephyr), false),
    }
}

fn starting(tokens: &[Token<'_>], is_first: bool) -> Option<(Format, bool)> {
    let text: [&[u8]; 7] = std::array::from_fn(|at| tokens.get(at).map_or(&[][..], |t| t.text));
    let digits = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    let hex = |text: &[u8], len| text.len() == len && text.iter().all(u8::is_ascii_hexdigit);
    let is_level = |text: &[u8]| matches!(text, b"E" | b"W" | b"I" | b"D" | b"V");
    let is_bad = |text: &[u8]| matches!(text[0], b'E' | b'W' | b'e' | b'w');
    Some(match text {
        [level, b"(", time, ..] if is_level(level) && digits(time) => (Format::Esp, is_bad(level)),
        [b"[", level, b"]", b"[", _, b"." | b":", ..] if is_level(level) => {
            (Format::Esp, is_bad(level))
        }
        [b"<", level @ (b"err" | b"wrn" | b"inf" | b"dbg"), b">", ..] => {
            (Format::Zephyr, is_bad(level))
        }
        [b"E" | b"W", b":", ..] if is_first => (Format::Zephyr, true),
        [
            b"<",
            level @ (b"error" | b"warning" | b"info"),
            b">",
            _,
            b":",
            ..,
        ] => (Format::Nrf5, is_bad(level)),
        [b"[", b"Errno", ..] | [b"(", b"os", b"error", ..] => (Format::Host, true),
        [b"[", seconds, b".", micros, b"]", ..] if digits(seconds) && micros.len() == 6 => {
            (Format::Kernel, false)
        }
        [b"kernel", b":", ..] if tokens.get(2).is_some_and(|next| !next.is_numeric()) => {
            (Format::Kernel, false)
        }
        // A device on PCI, on USB or I2C, and in a device tree.
        [bus, b":", slot, b".", _, b":", _] if hex(bus, 2) && hex(slot, 2) => {
            (Format::Kernel, false)
        }
        [driver, bus, b"-", port, b":" | b".", ..]
            if tokens[0].is_word()
                && driver.len() > 2
                && bus.len() <= 2
                && digits(bus)
                && port[0].is_ascii_digit() =>
        {
            (Format::Kernel, false)
        }
        [address, b".", _, b":" | b"-", ..]
            if (6..=10).any(|len| hex(address, len)) && tokens[2].is_word() =>
        {
            (Format::Kernel, false)
        }
        _ => return None,
    })
}
