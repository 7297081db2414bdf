//! Mbed TLS 2.28, whose codes are sums of a high-level and a low-level part.

use std::collections::BTreeSet;
use std::ffi::{CStr, c_char, c_void};
use std::{ptr::null_mut, slice};

use retcode::{Error, Kind, catalog::Mbedtls2, prelude::*};

const PK_ECKEY: u32 = 2;
const SECP256R1: u32 = 3;
const SHA_256: u32 = 6;

/// Room for any of the library's contexts that the tests do not look into.
#[repr(C)]
struct Opaque([usize; 256]);

/// `mbedtls_pk_context`.
#[repr(C)]
struct Key {
    info: *const c_void,
    pair: *mut c_void,
}

type Random = unsafe extern "C" fn(&mut u64, *mut u8, usize) -> i32;

#[link(name = "mbedcrypto")]
unsafe extern "C" {
    fn mbedtls_strerror(code: i32, text: *mut u8, room: usize);
    fn mbedtls_pk_info_from_type(key_type: u32) -> *const c_void;
    fn mbedtls_pk_setup(key: &mut Key, info: *const c_void) -> i32;
    fn mbedtls_pk_free(key: &mut Key);
    fn mbedtls_ecp_gen_key(curve: u32, pair: *mut c_void, random: Random, seed: &mut u64) -> i32;
    fn mbedtls_rsa_init(rsa: &mut Opaque, padding: i32, hash: i32);
    fn mbedtls_rsa_free(rsa: &mut Opaque);
    fn mbedtls_rsa_gen_key(
        rsa: &mut Opaque,
        random: Random,
        seed: &mut u64,
        bits: u32,
        exponent: i32,
    ) -> i32;
    fn mbedtls_pem_write_buffer(
        header: *const c_char,
        footer: *const c_char,
        der: *const u8,
        length: usize,
        pem: *mut u8,
        room: usize,
        written: &mut usize,
    ) -> i32;
}

#[link(name = "mbedx509")]
unsafe extern "C" {
    fn mbedtls_x509write_crt_init(writer: &mut Opaque);
    fn mbedtls_x509write_crt_free(writer: &mut Opaque);
    fn mbedtls_x509write_crt_set_md_alg(writer: &mut Opaque, hash: u32);
    fn mbedtls_x509write_crt_set_subject_key(writer: &mut Opaque, key: *mut Key);
    fn mbedtls_x509write_crt_set_issuer_key(writer: &mut Opaque, key: *mut Key);
    fn mbedtls_x509write_crt_set_subject_name(writer: &mut Opaque, name: *const c_char) -> i32;
    fn mbedtls_x509write_crt_set_issuer_name(writer: &mut Opaque, name: *const c_char) -> i32;
    fn mbedtls_x509write_crt_set_validity(
        writer: &mut Opaque,
        from: *const c_char,
        to: *const c_char,
    ) -> i32;
    fn mbedtls_x509write_crt_set_basic_constraints(
        writer: &mut Opaque,
        is_ca: i32,
        depth: i32,
    ) -> i32;
    fn mbedtls_x509write_crt_der(
        writer: &mut Opaque,
        der: *mut u8,
        room: usize,
        random: Random,
        seed: &mut u64,
    ) -> i32;
    fn mbedtls_x509_crt_init(chain: &mut Opaque);
    fn mbedtls_x509_crt_free(chain: &mut Opaque);
    fn mbedtls_x509_crt_parse(chain: &mut Opaque, bytes: *const u8, length: usize) -> i32;
}

/// A seeded generator, so that every run makes the same certificate.
unsafe extern "C" fn random(seed: &mut u64, bytes: *mut u8, length: usize) -> i32 {
    // SAFETY: the library gives a buffer of that length, which it has initialized.
    for byte in unsafe { slice::from_raw_parts_mut(bytes, length) } {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *byte = seed.to_be_bytes()[0];
    }
    0
}

/// Makes a self-signed certificate, as DER.
fn certificate() -> Result<Vec<u8>, Error<Mbedtls2>> {
    let (name, from, to) = (
        c"CN=example.org,O=Acme",
        c"20250101000000",
        c"20350101000000",
    );
    let (writer, seed, mut der) = (&mut Opaque([0; 256]), &mut 1, [0; 1024]);
    let mut key = Key {
        info: null_mut(),
        pair: null_mut(),
    };
    // SAFETY: each context is set up before it is used, the key outlives the writer, the strings end
    // in a NUL, and `der` has the room that is stated.
    let length = unsafe {
        Mbedtls2::check(mbedtls_pk_setup(
            &mut key,
            mbedtls_pk_info_from_type(PK_ECKEY),
        ))?;
        Mbedtls2::check(mbedtls_ecp_gen_key(SECP256R1, key.pair, random, seed))?;
        mbedtls_x509write_crt_init(writer);
        mbedtls_x509write_crt_set_md_alg(writer, SHA_256);
        mbedtls_x509write_crt_set_subject_key(writer, &raw mut key);
        mbedtls_x509write_crt_set_issuer_key(writer, &raw mut key);
        Mbedtls2::check(mbedtls_x509write_crt_set_subject_name(
            writer,
            name.as_ptr(),
        ))?;
        Mbedtls2::check(mbedtls_x509write_crt_set_issuer_name(writer, name.as_ptr()))?;
        Mbedtls2::check(mbedtls_x509write_crt_set_validity(
            writer,
            from.as_ptr(),
            to.as_ptr(),
        ))?;
        Mbedtls2::check(mbedtls_x509write_crt_set_basic_constraints(writer, 1, 0))?;
        let written = mbedtls_x509write_crt_der(writer, der.as_mut_ptr(), der.len(), random, seed);
        mbedtls_x509write_crt_free(writer);
        mbedtls_pk_free(&mut key);
        Mbedtls2::check_count(written)?
    };
    // The library writes backwards from the end of the buffer.
    Ok(der[der.len() - length..].to_vec())
}

/// Gives a certificate as PEM, without the NUL.
fn pem(der: &[u8]) -> Vec<u8> {
    let [header, footer] = [
        c"-----BEGIN CERTIFICATE-----\n",
        c"-----END CERTIFICATE-----\n",
    ]
    .map(CStr::as_ptr);
    let (mut pem, mut written) = ([0; 2048], 0);
    // SAFETY: both strings end in a NUL, and each length is that of its buffer.
    let code = unsafe {
        mbedtls_pem_write_buffer(
            header,
            footer,
            der.as_ptr(),
            der.len(),
            pem.as_mut_ptr(),
            pem.len(),
            &mut written,
        )
    };
    Mbedtls2::check(code).unwrap();
    pem[..written - 1].to_vec()
}

/// Reads one certificate as DER, or any number as PEM that ends in a NUL.
fn parse(bytes: &[u8]) -> Result<(), Error<Mbedtls2>> {
    let chain = &mut Opaque([0; 256]);
    // SAFETY: the chain is set up first and freed last, and the length is that of `bytes`.
    unsafe {
        mbedtls_x509_crt_init(chain);
        let code = mbedtls_x509_crt_parse(chain, bytes.as_ptr(), bytes.len());
        mbedtls_x509_crt_free(chain);
        Mbedtls2::check(code)
    }
}

/// The library's own text, such as `X509 - The name is invalid : ASN1 - Out of data`.
fn strerror(error: Error<Mbedtls2>) -> String {
    let mut text = [0; 512];
    // SAFETY: the length is that of the buffer.
    unsafe { mbedtls_strerror(error.code(), text.as_mut_ptr(), text.len()) };
    retcode_std::c_text(text).unwrap()
}

/// Checks that we print each part that the library does, from the same module and in the same order.
#[track_caller]
fn assert_agrees(error: Error<Mbedtls2>) {
    let (ours, theirs) = (error.to_string(), strerror(error));
    let (label, _) = ours.split_once(" (").unwrap();
    let names = Vec::from_iter(label.split(" + "));
    let texts = Vec::from_iter(theirs.split(" : "));
    assert_eq!(names.len(), texts.len(), "{ours}: {theirs}");
    for (name, text) in names.into_iter().zip(texts) {
        let part: retcode::Status<Mbedtls2> = name.parse().unwrap();
        let part = part.check().unwrap_err();
        assert!(error.is(part), "{ours}");
        assert_eq!(strerror(part), text, "{ours}");
        let (module, _) = text.split_once(" - ").unwrap();
        // The module `BIGNUM` calls its codes `MPI`.
        let module = module.replace("BIGNUM", "MPI");
        assert!(
            name.starts_with(&format!("MBEDTLS_ERR_{module}_")),
            "{ours}: {theirs}"
        );
    }
}

#[test]
fn no_failure_from_a_damaged_certificate_is_unlisted() {
    let good = certificate().unwrap();
    assert_eq!(parse(&good), Ok(()));

    let mut failures = Vec::new();
    for index in 0..good.len() {
        for flipped in [1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80, 0xff] {
            let mut damaged = good.clone();
            damaged[index] ^= flipped;
            // Parsing does not verify the signature, so damage to a name or a date can pass.
            failures.extend(parse(&damaged).err());
        }
    }
    for &error in &failures {
        assert!(
            error.kind().is_failure() && error.kind() != Kind::Unlisted,
            "{error}"
        );
        assert_agrees(error);
    }

    let sums = failures
        .iter()
        .filter(|error| error.name().is_none())
        .count();
    let codes = BTreeSet::from_iter(failures.iter().map(|error| error.code())).len();
    let summary = format!(
        "{} bytes: {} failures, {sums} sums, {codes} codes",
        good.len(),
        failures.len()
    );
    println!("{summary}");
    assert!(sums > good.len() && codes > 20, "{summary}");
}

#[test]
fn a_bundle_with_one_bad_certificate_of_two_is_an_error() {
    let good = certificate().unwrap();
    let bundle = |second: &[u8]| [pem(&good), pem(second), vec![0]].concat();
    assert_eq!(parse(&bundle(&good)), Ok(()));

    // The call returns how many certificates it could not read.
    let error = parse(&bundle(&good[..100])).unwrap_err();
    assert_eq!((error.code(), error.kind().is_failure()), (1, true));
}

#[test]
fn every_code_that_mbedtls_strerror_knows_reads_the_same() {
    let mut compared = 0;
    for error in (-0x7fff..0).filter_map(Error::<Mbedtls2>::new) {
        // After a fatal alert the library prints no second part.
        let is_alert =
            error.is(Mbedtls2::MBEDTLS_ERR_SSL_FATAL_ALERT_MESSAGE) && error.name().is_none();
        if !is_alert && !strerror(error).contains("UNKNOWN ERROR CODE") {
            assert_agrees(error);
            compared += 1;
        }
    }
    println!("{compared} codes");
    assert!(compared > 10_000, "{compared}");
}

/// RSA adds its own code to the one that the random callback returns.
#[test]
fn every_translation_survives_the_random_callback() {
    extern "C" fn fail(code: &mut u64, _: *mut u8, _: usize) -> i32 {
        *code as i32
    }
    for errno in 1..134 {
        let Err(error) = retcode::catalog::LinuxErrno::check(errno) else {
            unreachable!()
        };
        let (translated, mut rsa) = (error.translate::<Mbedtls2>(), Opaque([0; 256]));
        assert_ne!(translated.kind(), Kind::Pending, "{error}");
        // SAFETY: the context is large enough, and is freed once.
        let code = unsafe {
            mbedtls_rsa_init(&mut rsa, 0, 0);
            let code =
                mbedtls_rsa_gen_key(&mut rsa, fail, &mut (translated.code() as u64), 1024, 65537);
            mbedtls_rsa_free(&mut rsa);
            code
        };
        let text = Mbedtls2::check(code).unwrap_err().to_string();
        assert!(
            text.contains(translated.name().unwrap()) && !text.contains('?'),
            "{error}: {text}"
        );
    }
}
