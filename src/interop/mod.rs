//! One file for each optional dependency.

#[cfg(feature = "critical-section")]
pub(crate) mod critical_section;
#[cfg(feature = "defmt")]
pub(crate) mod defmt;
#[cfg(feature = "embedded-io-07")]
mod embedded_io;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
pub(crate) mod std_io;
