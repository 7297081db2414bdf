//! What a line says as a whole: the platform that its format gives away, and how grave it is.

use super::tokens::Token;
use super::vocabulary::Role;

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
    /// `[h264 @ 0x55d1c0]`
    Ffmpeg,
    /// A date such as `2031-01-04`, which a small device seldom knows.
    Dated,
}

/// How grave a line is, by its level or by its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Ordinary,
    Warning,
    Failure,
}

/// The format of a line, if it is a known one, and the severity that its level gives it.
pub fn recognise(tokens: &[Token<'_>]) -> (Option<Format>, Severity) {
    // Every sign starts with one of the first marks, or has one of the others soon after its start.
    let is = |at: usize, marks: &[u8]| tokens.get(at).is_some_and(|token| token.is_any(marks));
    let may_start = |&at: &usize| match tokens[at].is_mark() {
        true => is(at, b"[(<@"),
        false => is(at + 1, b"(:-/.") || is(at + 2, b"-"),
    };
    let found = (0..tokens.len())
        .filter(may_start)
        .filter_map(|at| starting(&tokens[at..], at == 0));
    let device = names_device(tokens).then_some((Format::Kernel, Severity::Ordinary));
    // Any program may print a date, or seconds as the kernel does, so other signs come first.
    let weakness = |&(format, _): &(Format, _)| match format {
        Format::Dated => 2,
        Format::Kernel => 1,
        _ => 0,
    };
    // Zephyr's samples print `failed (err -5)` with no level.
    let is_idiom = |pair: &[Token<'_>]| pair[0].is_any(b"(") && pair[1].text == b"err";
    match found.chain(device).min_by_key(weakness) {
        None | Some((Format::Dated, _)) if tokens.windows(2).any(is_idiom) => {
            (Some(Format::Zephyr), Severity::Ordinary)
        }
        Some((format, severity)) => (Some(format), severity),
        None => (None, Severity::Ordinary),
    }
}

/// The severity that a line has by its words.
pub fn severity_of_words(tokens: &[Token<'_>]) -> Severity {
    const LEVELS: [&str; 3] = ["wrn", "warn", "warning"];
    let of_word = |(at, token): (usize, &Token<'_>)| {
        let is_tally = |next: &Token<'_>| next.is("count") || next.is("counter") || next.is("rate");
        match token.role {
            Role::Failure if LEVELS.iter().any(|level| token.is(level)) => Severity::Warning,
            Role::Error | Role::Failure if !tokens.get(at + 1).is_some_and(is_tally) => {
                Severity::Failure
            }
            // The `t` of `can't`.
            _ if token.is("t") && token.touches && tokens[at - 1].is_any(b"'") => Severity::Failure,
            _ => Severity::Ordinary,
        }
    };
    let gravest = tokens.iter().enumerate().map(of_word).max();
    gravest.unwrap_or(Severity::Ordinary)
}

/// Whether the line starts with a driver and its device, as in `tpm tpm0:` or `dwc3 dwc3.0.auto:`.
fn names_device(tokens: &[Token<'_>]) -> bool {
    let mut runs = tokens.chunk_by(|_, next| next.touches);
    let (Some(driver), Some([device @ .., colon])) = (runs.next(), runs.next()) else {
        return false;
    };
    let has = |class: fn(&u8) -> bool| device.iter().any(|token| token.text.iter().any(class));
    let is_in_name = |token: &Token<'_>| !token.is_mark() || token.is_any(b"-");
    driver[0].text[0].is_ascii_lowercase()
        && driver.iter().all(is_in_name)
        && colon.is_any(b":")
        && has(u8::is_ascii_digit)
        && has(u8::is_ascii_lowercase)
        && !has(|byte| b"([/".contains(byte))
}

/// The format whose sign starts with the first of `tokens`.
fn starting(tokens: &[Token<'_>], is_first: bool) -> Option<(Format, Severity)> {
    let text: [&[u8]; 7] = std::array::from_fn(|at| tokens.get(at).map_or(&[][..], |t| t.text));
    let digits = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    let hex = |text: &[u8], len| text.len() == len && text.iter().all(u8::is_ascii_hexdigit);
    let is_level = |text: &[u8]| matches!(text, b"E" | b"W" | b"I" | b"D" | b"V");
    let graded = |format, level: &[u8]| match level[0] {
        b'E' | b'e' => (format, Severity::Failure),
        b'W' | b'w' => (format, Severity::Warning),
        _ => (format, Severity::Ordinary),
    };
    let kernel = (Format::Kernel, Severity::Ordinary);
    #[rustfmt::skip]
    let found = match text {
        [level, b"(", time, ..] if is_level(level) && digits(time) => graded(Format::Esp, level),
        [b"[", level, b"]", b"[", _, b"." | b":", ..] if is_level(level) => graded(Format::Esp, level),
        [b"<", level @ (b"err" | b"wrn" | b"inf" | b"dbg"), b">", ..] => graded(Format::Zephyr, level),
        [level @ (b"E" | b"W"), b":", ..] if is_first => graded(Format::Zephyr, level),
        [b"<", level @ (b"error" | b"warning" | b"info"), b">", _, b":", ..] => graded(Format::Nrf5, level),
        [b"[", b"Errno", ..] | [b"(", b"os", b"error", ..] => (Format::Host, Severity::Failure),
        [b"@", address, b"]", ..] if address[0] == b'0' => (Format::Ffmpeg, Severity::Ordinary),
        [year, b"-" | b"/", month, b"-" | b"/", ..] if year.len() == 4 && digits(year) && digits(month) => {
            (Format::Dated, Severity::Ordinary)
        }
        [b"[", seconds, b".", micros, b"]", ..] if digits(seconds) && micros.len() == 6 => kernel,
        [b"kernel", b":", ..] if tokens.get(2).is_some_and(|next| !next.is_numeric()) => kernel,
        // A device on PCI, on USB or I2C, and in a device tree.
        [bus, b":", slot, b".", function, b":", _] if hex(bus, 2) && hex(slot, 2) && hex(function, 1) => kernel,
        [b"0000", b":", bus, b":", slot, b".", _] if hex(bus, 2) && hex(slot, 2) => kernel,
        [driver, bus, b"-", port, b":" | b".", ..]
            if tokens[0].is_word() && driver.len() > 2 && bus.len() <= 2 && digits(bus) && port[0].is_ascii_digit() => kernel,
        [address, b".", _, b":" | b"-", ..] if (6..=10).any(|len| hex(address, len)) && tokens[2].is_word() => kernel,
        _ => return None,
    };
    Some(found)
}
