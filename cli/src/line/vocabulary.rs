//! What the words of a log say about the numbers beside them, whatever the library.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// What a word says about a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The call failed, and a number that comes next is its code: `err=5`.
    Error,
    /// A number that comes next is what a call returned, which may be a success: `ret=0`.
    Return,
    /// A number that comes next is a code, or else a state or an amount: `status 3`.
    Status,
    /// The call failed: `cannot`.
    Failure,
    /// It may stand between one of those words and the code: `failed with value 5`.
    Filler,
    /// A number that comes next counts or names something: `port 22`. After a colon it may be
    /// the end of a message, and so a code: `cannot open the port: -2`.
    Thing,
    /// A number that comes next is a measurement, even after a colon: `rssi: -71`.
    Measure,
    /// A number that comes before is an amount: `700 MiB`.
    Unit,
    Other,
}

impl Role {
    /// Whether a code comes after such a word.
    pub fn is_label(self) -> bool {
        matches!(self, Self::Error | Self::Return | Self::Status)
    }
}

/// The role of `word`. An identifier has that of its last part, as in `nrf_err` and `VkResult`.
pub fn role(word: &[u8]) -> Role {
    let stem = word.strip_suffix(b"_t").unwrap_or(word);
    match role_of_part(stem) {
        Role::Other if !stem.iter().all(u8::is_ascii_lowercase) => {
            match parts(stem).last().map(role_of_part) {
                None | Some(Role::Filler | Role::Unit) => Role::Other,
                Some(role) => role,
            }
        }
        role => role,
    }
}

/// The words of each role, in lower case.
#[rustfmt::skip]
pub const WORDS: [(Role, &str); 8] = [
    (Role::Error, "err error errno errcode errorcode errnum errorno fail fails failed failure exception"),
    (Role::Return, "ret retval retcode return returned returns returning returncode rc rv res gave \
        yielded back"),
    (Role::Status, "result resulted status statuscode stat sts code reason rsn curl"),
    (Role::Failure, "cannot unable couldn didn not failing unsuccessful fatal abort aborted aborting \
        stopped stopping lost dropped refused rejected denied invalid unexpected disconnect \
        disconnected terminated wrn warn warning problem wrong crash crashed panic assert \
        assertion illegal unsupported timed"),
    (Role::Filler, "with is was of a an the value val number no num hex came call occurred"),
    (Role::Thing, "at to from for on in after line port pin gpio irq gpu cpu core device dev bus slot \
        channel interface endpoint ep handle hdl fd id pid tid thread rank index idx block \
        sector page address addr reg register opcode cmd size len length count attempt retry \
        version level state type mode flags event frame stream step signal timeout power \
        time offset temperature gain drift delta voltage current position range priority \
        conn node task progress"),
    (Role::Measure, "rssi rsrp rsrq snr noise temp errors warnings failures retries expected vs pc ip sp"),
    (Role::Unit, "s ms us ns sec min b kb mb gb kib mib gib byte bit hz khz mhz db dbm mv ma mc ppm \
        percent passed"),
];

fn role_of_part(part: &[u8]) -> Role {
    /// The letters as one number, which is the same in either case.
    fn key(word: &[u8]) -> u128 {
        word.iter()
            .fold(0, |key, &byte| key << 8 | u128::from(byte | 0x20))
    }
    static ROLES: LazyLock<FxHashMap<u128, Role>> = LazyLock::new(|| {
        let keys = |(role, words): (Role, &'static str)| {
            words
                .split(' ')
                .map(move |word| (key(word.as_bytes()), role))
        };
        WORDS.into_iter().flat_map(keys).collect()
    });
    let role = (part.len() <= 16).then(|| ROLES.get(&key(part))).flatten();
    role.copied().unwrap_or(Role::Other)
}

/// The parts of an identifier: `cuFFTPlan_v2` has `cu`, `FFT`, `Plan`, `v` and `2`.
pub fn parts(mut word: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        word = &word[word.iter().position(u8::is_ascii_alphanumeric)?..];
        let starts_part = |at: &usize| {
            let (last, this) = (word[at - 1], word[*at]);
            let lower_follows = word.get(at + 1).is_some_and(u8::is_ascii_lowercase);
            !this.is_ascii_alphanumeric()
                || last.is_ascii_digit() != this.is_ascii_digit()
                || this.is_ascii_uppercase() && (last.is_ascii_lowercase() || lower_follows)
        };
        let part;
        (part, word) = word.split_at((1..word.len()).find(starts_part).unwrap_or(word.len()));
        Some(part)
    })
}
