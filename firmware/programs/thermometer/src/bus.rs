//! A stand-in for a HAL's I2C bus, with the sensor on it. QEMU's boards have no such sensor.

use embedded_hal::i2c::{self, ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

/// The bus's own error, which neither the driver nor the SDK knows.
#[derive(Clone, Copy, Debug)]
pub struct NoAnswer {
    pub address: u8,
}

impl i2c::Error for NoAnswer {
    fn kind(&self) -> ErrorKind {
        ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address)
    }
}

/// A bus on which a few of the first transfers go wrong.
#[derive(Default)]
pub struct Bus {
    transfers: u32,
}

impl ErrorType for Bus {
    type Error = NoAnswer;
}

impl I2c for Bus {
    fn transaction(&mut self, address: u8, steps: &mut [Operation<'_>]) -> Result<(), NoAnswer> {
        self.transfers += 1;
        // The sensor sends the temperature and its complement.
        let reply = match self.transfers {
            3..=5 => [21, 0],
            7 => return Err(NoAnswer { address }),
            9 => [127, !127],
            _ => [21, !21],
        };
        if let [.., Operation::Read(buffer)] = steps {
            buffer.copy_from_slice(&reply);
        }
        Ok(())
    }
}
