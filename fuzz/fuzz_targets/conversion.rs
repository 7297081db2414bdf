//! Any integer of any width gives the same 32 bits or a refusal, the enum and the tables agree on
//! it, and no failure becomes a success.

#![no_main]

use std::fmt::Display;
use std::task::Poll;

use libfuzzer_sys::fuzz_target;
use retcode::catalog::*;
use retcode::{AnyError, Counting, Domain, Error, Fault, Kind, OutOfRangeError, Status};
use retcode_fuzz::declared::{Flags, OnlyOne};
use retcode_fuzz::{Check, Integer, Model, on_domain, on_shape};

fuzz_target!(|input: (u8, Integer, Integer)| {
    let (domain, value, other) = input;
    on_shape(domain, &Widths(value));
    on_domain(domain, &Codes(value, other));
});

/// The conversions from each integer type. They depend on a domain's shape, and not on its rows.
struct Widths(Integer);

impl Check for Widths {
    fn run<D: Domain>(&self, model: &Model) {
        let value = self.0.value(model);

        macro_rules! narrow {
            ($($Int:ty)*) => {$(
                let code = low_bits((value as $Int).into());
                assert_eq!(D::status(value as $Int).code(), code);
                assert_eq!(D::check(value as $Int).map_err(Error::code), checked(model, code));
            )*};
        }
        narrow!(i8 u8 i16 u16 i32 u32);

        macro_rules! wide {
            ($($Int:ty)*) => {$(
                let got = Status::<D>::try_from(value as $Int).map(Status::code);
                fits_or_is_refused(model, &(value as $Int), got);
            )*};
        }
        wide!(i32 u32 i64 u64 i128 u128 isize usize);
    }

    fn run_counting<D: Counting>(&self, model: &Model) {
        let value = self.0.value(model);

        macro_rules! counts {
            ($($Int:ty => $read:expr),*) => {$(
                let got = D::check_count(value as $Int).map_err(Error::code);
                assert_eq!(got, counted(model, $read(value as $Int as i128)));
            )*};
        }
        let as_code = |value| low_bits(value).into();
        counts!(i8 => as_code, u8 => as_code, i16 => as_code, u16 => as_code);
        counts!(i32 => as_code, u32 => as_code, i64 => i128::from, isize => i128::from);
    }
}

/// What a code means, and how it stands to a second code.
struct Codes(Integer, Integer);

impl Check for Codes {
    fn run<D: Domain>(&self, model: &Model) {
        let [code, other] = [self.0, self.1].map(|integer| low_bits(integer.value(model)));
        lookups::<D>(model, code);
        results::<D>(model, code);
        if let Some(error) = Error::<D>::new(code) {
            parts(model, error, other);
        }
    }

    fn run_counting<D: Counting>(&self, model: &Model) {
        let code = low_bits(self.0.value(model));
        let polled = match model.kind_of(code) {
            Kind::Pending => Poll::Pending,
            _ => Poll::Ready(counted(model, code.into())),
        };
        assert_eq!(D::poll_count(code).map_err(Error::code), polled);
    }
}

fn low_bits(value: i128) -> i32 {
    i32::from_le_bytes(*value.to_le_bytes().first_chunk().unwrap())
}

fn checked(model: &Model, code: i32) -> Result<(), i32> {
    if model.success.contains(&code) {
        Ok(())
    } else {
        Err(code)
    }
}

fn counted(model: &Model, value: i128) -> Result<usize, i32> {
    if value >= (*model.success.start()).into() {
        usize::try_from(value).or(Err(i32::MIN))
    } else {
        Err(i32::try_from(value).unwrap_or(i32::MIN))
    }
}

/// Goes by the value's digits, which every integer type has.
fn fits_or_is_refused(model: &Model, value: &dyn Display, got: Result<i32, OutOfRangeError>) {
    let digits = value.to_string();
    let one_success = model.success.start() == model.success.end();
    let bit_pattern = digits.parse().ok().filter(|_| one_success);
    let code = digits.parse().ok().or(bit_pattern.map(u32::cast_signed));
    assert_eq!(got.ok(), code, "{digits} in {}", model.name);
    if let Err(refusal) = got {
        assert_eq!(refusal.to_string().split(' ').next(), Some(&*digits));
    }
}

fn lookups<D: Domain>(model: &Model, code: i32) {
    let status = Status::<D>::new(code);
    assert_eq!(status.name(), model.name_of(code));
    assert_eq!(status.kind(), model.kind_of(code));
    assert_eq!(status.to_string(), model.text_of(code));

    assert_eq!(status.describe().to_string(), model.described(code));

    let row = model.row_of(code);
    assert_eq!(status.description(), row.and_then(|row| row.description));
    let variant_name = row.and_then(|row| row.variant);
    match D::try_from(code) {
        Ok(variant) => {
            assert_eq!(Some(&*format!("{variant:?}")), variant_name);
            assert_eq!(Status::from(variant).code(), code);
        }
        Err(unlisted) => assert_eq!((unlisted.code(), variant_name), (code, None)),
    }
    assert_eq!(status.variant(), D::try_from(code).ok());
}

fn results<D: Domain>(model: &Model, code: i32) {
    let status = Status::<D>::new(code);
    let (result, expected) = (status.check(), checked(model, code));
    assert_eq!(result.map_err(Error::code), expected);
    assert_eq!(Error::<D>::new(code), result.err());

    let back_in_c = expected.err().unwrap_or(*model.success.start());
    assert_eq!(Status::from(result).code(), back_in_c);

    let polled = match model.kind_of(code) {
        Kind::Pending => Poll::Pending,
        _ => Poll::Ready(result),
    };
    assert_eq!(status.poll(), polled);

    let other = Error::new(code ^ 1);
    assert_eq!(status.accept(other.as_slice()), result.map(|()| None));
    assert_eq!(status.accept(result.err().as_slice()), Ok(result.err()));

    if let Err(error) = result {
        assert_eq!(AnyError::from(error).downcast(), Some(error));
        assert_eq!(Fault::from(error).downcast(), Some(error));
        erased(model, code, error.into());
    }
}

fn parts<D: Domain>(model: &Model, error: Error<D>, other: i32) {
    let code = error.code();
    let parts: Vec<_> = model.parts_of(code).map(|row| row.code).collect();
    assert_eq!(error.parts().map(Error::code).collect::<Vec<_>>(), parts);

    for other in parts.into_iter().chain([code, other]) {
        if let Some(wanted) = Error::<D>::new(other) {
            assert_eq!(error.is(wanted), model.is(code, model.name, other));
            assert_eq!(AnyError::from(error).is(wanted), error.is(wanted));
        }
    }
    included::<D, LinuxKernel>(model, error, other);
    included::<D, Flags>(model, error, other);
    included::<D, OnlyOne>(model, error, other);
}

/// Checks how `error` stands to the domain `I`, which `D` may or may not include.
fn included<D: Domain, I: Domain>(model: &Model, error: Error<D>, other: i32) {
    let (code, source) = (error.code(), I::table().name());
    let mut sources = model.row_of(code).into_iter().flat_map(|row| &row.sources);
    let expected = sources.find_map(|&(domain, code)| (domain == source).then_some(code));
    let inner = error.included::<I>();
    assert_eq!(inner.map(Error::code), expected);

    if let Some(inner) = inner {
        // A domain that is included twice has two ways back, so it need not give `error` itself.
        assert_eq!(
            Error::<D>::including(inner).unwrap().included(),
            Some(inner)
        );
    }
    for wanted in inner.into_iter().chain(Error::new(other)) {
        assert_eq!(error.is(wanted), model.is(code, source, wanted.code()));
    }
}

fn erased(model: &Model, code: i32, error: AnyError) {
    assert_eq!((error.domain(), error.code()), (model.name, code));
    assert_eq!(error.kind(), model.kind_of(code));
    assert_eq!(error.to_string(), model.text_of(code));
    assert_eq!(
        error.downcast::<OpenCl>().is_some(),
        model.name == OpenCl::table().name()
    );

    // What C takes for a failure in each domain that errors can be translated into.
    assert!(error.translate::<LinuxErrno>().code() > 0);
    assert!(error.translate::<ZephyrErrno>().code() > 0);
    assert!(error.translate::<Canonical>().code() > 0);
    assert!(error.translate::<LinuxKernel>().code() < 0);
    assert!(error.translate::<Zephyr>().code() < 0);
    assert!(error.translate::<EspIdf>().code() != 0);

    // littlefs acts on these two codes, and can then lose a file. Only its own errors may give them.
    let in_littlefs = error.translate::<Littlefs>().code();
    assert!(in_littlefs < 0);
    assert!(!matches!(in_littlefs, -2 | -84) || (model.name, code) == ("littlefs", in_littlefs));
}
