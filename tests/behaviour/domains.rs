//! The domains that the other modules share.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

retcode::domain! {
    name: "radio",
    success: 0,
    version: "2.1",
    docs: "https://example.com/radio#{call}",

    pub enum Radio {
        /// the call worked
        Ok = 0 => RADIO_OK: Success,
        /// the channel is in use
        Busy = -2 => RADIO_BUSY | RADIO_EBUSY | RADIO_AGAIN: Busy,
        /// the frame is still being sent
        Sending = 1 => RADIO_SENDING: Pending,
        /// the frame was sent at low power
        Weak = 2 => RADIO_WEAK: Warning,
        Lost = -7 => RADIO_LOST: Disconnected,
    }
}

retcode::domain! {
    name: "disk",
    success: 0..,

    pub enum Disk {
        /// no block is free
        Full = -28 => DISK_FULL: Exhausted,
        Missing = -2 => DISK_MISSING: NotFound,
        End = 1 => DISK_END: Success,
    }
}

retcode::domain! {
    name: "tls",
    success: 1..,
    notation: SignedHex,

    /// As in OpenSSL, zero is a failure.
    pub enum Tls {
        Failed = 0 => TLS_FAILED: Other,
        BadKey = -0x3e00 => TLS_BAD_KEY: Corrupt,
    }
}

retcode::domain! {
    name: "card",
    success: 0x9000,
    notation: Hex,

    pub enum Card {
        Internal = 0x8010_0001 => CARD_INTERNAL: Internal,
    }
}

retcode::subset! { pub enum BusyError: Radio { Busy } }

/// Small codes, both ends of `i32`, the neighbours of each power of two, and a seeded sample.
pub fn codes() -> impl Iterator<Item = i32> {
    let mut rng = fastrand::Rng::with_seed(1);
    let powers = (0..32).flat_map(|bit| [1_i32 << bit, (1_i32 << bit).wrapping_neg()]);
    let edges = powers.chain([0x9000, -0x3e00, !0x9000]);
    (-300..=300)
        .chain(edges.flat_map(|code| [code.wrapping_sub(1), code, code.wrapping_add(1)]))
        .chain((0..2000).map(move |_| rng.i32(..)))
}

pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
