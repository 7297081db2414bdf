//! Domains of the shapes that littlefs, the STM32 HAL and Vulkan lack.

use retcode::catalog::Littlefs;

retcode::domain! {
    name: "tls",
    success: 1..,
    notation: SignedHex,

    /// A failure at 0, and `SignedHex`.
    pub enum Tls {
        /// the peer has gone
        Closed = 0 => TLS_CLOSED | TLS_EOF: Disconnected,
        WantRead = -0x6900 => TLS_WANT_READ: Pending,
    }
}

retcode::domain! {
    name: "sum",
    success: 0,
    counts: true,
    masks: [-0x7f80, -0x7f],

    /// Counts, and negative codes that are added together.
    pub enum Sum {
        /// the certificate is malformed
        High = -0x2180 => SUM_HIGH: Corrupt,
        Low = -0x4 => SUM_LOW: Pending,
    }
}

retcode::domain! {
    name: "stack",
    success: 0,
    masks: [0xff, 0xff00],
    includes: [Littlefs, Sum at 0x10000],

    /// Positive masks, and other domains' codes with and without an offset.
    pub enum Stack {
        Own = 1 => STACK_OWN: Other,
    }
}
