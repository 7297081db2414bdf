//! A stand-in for a HAL's I2C bus, with the sensor on it. QEMU's boards have no such sensor.

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

/// A bus on which a few of the first transfers go wrong.
#[derive(Default)]
pub struct Bus {
    transfers: u32,
}

impl ErrorType for Bus {
    type Error = ErrorKind;
}

impl I2c for Bus {
    fn transaction(&mut self, _: u8, steps: &mut [Operation<'_>]) -> Result<(), ErrorKind> {
        self.transfers += 1;
        // The sensor sends the temperature and its complement.
        let reply = match self.transfers {
            3..=5 => [21, 0],
            7 => return Err(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address)),
            9 => [127, !127],
            _ => [21, !21],
        };
        if let [.., Operation::Read(buffer)] = steps {
            buffer.copy_from_slice(&reply);
        }
        Ok(())
    }
}
