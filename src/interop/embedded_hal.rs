//! The error kinds of embedded-hal 1, as errors of the catalog's domains for them.

use embedded_hal_1::i2c::{self, NoAcknowledgeSource};
use embedded_hal_1::spi;

use crate::Error;
use crate::catalog::{EmbeddedHalI2c as I2c, EmbeddedHalSpi as Spi};
use crate::context::fault::plain_error::plain_error;

plain_error!(i2c::ErrorKind => I2c);
plain_error!(spi::ErrorKind => Spi);

/// Needs the feature `embedded-hal-1`.
impl From<i2c::ErrorKind> for Error<I2c> {
    #[inline]
    fn from(kind: i2c::ErrorKind) -> Self {
        match kind {
            i2c::ErrorKind::Bus => I2c::I2C_BUS,
            i2c::ErrorKind::ArbitrationLoss => I2c::I2C_ARBITRATION_LOSS,
            i2c::ErrorKind::NoAcknowledge(source) => match source {
                NoAcknowledgeSource::Address => I2c::I2C_NO_ACKNOWLEDGE_ADDRESS,
                NoAcknowledgeSource::Data => I2c::I2C_NO_ACKNOWLEDGE_DATA,
                NoAcknowledgeSource::Unknown => I2c::I2C_NO_ACKNOWLEDGE_UNKNOWN,
            },
            i2c::ErrorKind::Overrun => I2c::I2C_OVERRUN,
            _ => I2c::I2C_OTHER,
        }
    }
}

/// Needs the feature `embedded-hal-1`.
impl From<spi::ErrorKind> for Error<Spi> {
    #[inline]
    fn from(kind: spi::ErrorKind) -> Self {
        match kind {
            spi::ErrorKind::Overrun => Spi::SPI_OVERRUN,
            spi::ErrorKind::ModeFault => Spi::SPI_MODE_FAULT,
            spi::ErrorKind::FrameFormat => Spi::SPI_FRAME_FORMAT,
            spi::ErrorKind::ChipSelectFault => Spi::SPI_CHIP_SELECT_FAULT,
            _ => Spi::SPI_OTHER,
        }
    }
}
