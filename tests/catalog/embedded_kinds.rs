//! Each `ErrorKind` of embedded-hal and embedded-io becomes the row that is named after it.

use std::fmt::Debug;

use embedded_hal_1::{i2c, spi};
use retcode::catalog::{EmbeddedHalI2c, EmbeddedHalSpi, EmbeddedIo};
use retcode::{Domain, Error};

/// Asserts that `kinds` are the rows of `D`, one for one.
fn assert_rows<D: Domain, K: Copy + Debug + Into<Error<D>>>(kinds: &[K]) {
    assert_eq!(kinds.len(), D::table().rows().count());
    for (&kind, row) in kinds.iter().zip(D::table().rows()) {
        let variant = format!("{kind:?}").replace(['(', ')'], "");
        assert_eq!(row.variant_name(), variant);
        assert_eq!(kind.into().code(), row.code(), "{variant}");
    }
}

#[test]
fn i2c() {
    use i2c::{ErrorKind::*, NoAcknowledgeSource::*};

    assert_rows::<EmbeddedHalI2c, _>(&[
        Other,
        Bus,
        ArbitrationLoss,
        NoAcknowledge(Address),
        NoAcknowledge(Data),
        NoAcknowledge(Unknown),
        Overrun,
    ]);
}

#[test]
fn spi() {
    use spi::ErrorKind::*;

    assert_rows::<EmbeddedHalSpi, _>(&[Other, Overrun, ModeFault, FrameFormat, ChipSelectFault]);
}

#[test]
fn io_which_also_converts_back() {
    use embedded_io_07::ErrorKind::*;

    let kinds = [
        Other,
        NotFound,
        PermissionDenied,
        ConnectionRefused,
        ConnectionReset,
        ConnectionAborted,
        NotConnected,
        AddrInUse,
        AddrNotAvailable,
        BrokenPipe,
        AlreadyExists,
        InvalidInput,
        InvalidData,
        TimedOut,
        Interrupted,
        Unsupported,
        OutOfMemory,
        WriteZero,
    ];
    assert_rows::<EmbeddedIo, _>(&kinds);
    for kind in kinds {
        let error = Error::<EmbeddedIo>::from(kind);
        assert_eq!(embedded_io_07::Error::kind(&error), kind);
    }
}

#[test]
fn here_takes_a_kind() {
    use retcode::prelude::*;

    let fault = Err::<(), _>(i2c::ErrorKind::Bus).here().unwrap_err();
    assert_eq!(fault.line(), line!() - 1);
    assert_eq!(fault.downcast(), Some(EmbeddedHalI2c::I2C_BUS));
    let fault = Err::<(), _>(spi::ErrorKind::Overrun).here().unwrap_err();
    assert_eq!(fault.downcast(), Some(EmbeddedHalSpi::SPI_OVERRUN));
    let fault = Err::<(), _>(embedded_io_07::ErrorKind::TimedOut)
        .here()
        .unwrap_err();
    assert_eq!(fault.downcast(), Some(EmbeddedIo::IO_TIMED_OUT));
}
