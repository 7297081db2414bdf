//! PSA Crypto in Mbed TLS 2.28.

use retcode::{Kind, Status, catalog::PsaCrypto};

use crate::assert_fails;

const SHA_256: u32 = 0x0200_0009;
const SHA3_256: u32 = 0x0200_0011;
const CTR: u32 = 0x04c0_1000;
const RAW_DATA: u16 = 0x1001;

/// `psa_key_attributes_t`, whose setters are inline functions. Zero asks for a volatile key that may
/// not be used for anything.
#[derive(Default)]
#[repr(C)]
struct KeyAttributes {
    key_type: u16,
    bits: u16,
    lifetime: u32,
    id: u32,
    policy: [u32; 3],
    flags: u16,
    domain_parameters: [usize; 2],
}

#[link(name = "mbedcrypto")]
unsafe extern "C" {
    fn psa_crypto_init() -> Status<PsaCrypto>;
    fn psa_generate_random(output: *mut u8, size: usize) -> Status<PsaCrypto>;
    fn psa_hash_compute(
        algorithm: u32,
        input: *const u8,
        input_length: usize,
        hash: *mut u8,
        room: usize,
        length: &mut usize,
    ) -> Status<PsaCrypto>;
    fn psa_hash_compare(
        algorithm: u32,
        input: *const u8,
        input_length: usize,
        hash: *const u8,
        length: usize,
    ) -> Status<PsaCrypto>;
    fn psa_generate_key(attributes: &KeyAttributes, key: &mut u32) -> Status<PsaCrypto>;
    fn psa_export_key(
        key: u32,
        data: *mut u8,
        room: usize,
        length: &mut usize,
    ) -> Status<PsaCrypto>;
    fn psa_destroy_key(key: u32) -> Status<PsaCrypto>;
}

/// One test, because the library has global state and is not thread-safe.
#[test]
fn each_misuse_has_its_own_code() {
    let mut out = [0; 32];
    let out = out.as_mut_ptr();
    // SAFETY: no other thread calls the library, and no length is beyond its buffer.
    unsafe {
        assert_fails(
            psa_generate_random(out, 32).check(),
            -137,
            "PSA_ERROR_BAD_STATE",
            Kind::InvalidState,
        );
        psa_crypto_init().check().unwrap();
        psa_generate_random(out, 32).check().unwrap();

        let hash = |algorithm, room| {
            psa_hash_compute(algorithm, b"abc".as_ptr(), 3, out, room, &mut 0).check()
        };
        assert_fails(
            hash(SHA_256, 4),
            -138,
            "PSA_ERROR_BUFFER_TOO_SMALL",
            Kind::BufferTooSmall,
        );
        assert_fails(
            hash(SHA3_256, 32),
            -134,
            "PSA_ERROR_NOT_SUPPORTED",
            Kind::Unsupported,
        );
        assert_fails(
            hash(CTR, 32),
            -135,
            "PSA_ERROR_INVALID_ARGUMENT",
            Kind::InvalidArgument,
        );

        hash(SHA_256, 32).unwrap();
        let compare =
            |input: &[u8; 3]| psa_hash_compare(SHA_256, input.as_ptr(), 3, out, 32).check();
        compare(b"abc").unwrap();
        assert_fails(
            compare(b"abd"),
            -149,
            "PSA_ERROR_INVALID_SIGNATURE",
            Kind::Corrupt,
        );

        let mut key = 0;
        let attributes = KeyAttributes {
            key_type: RAW_DATA,
            bits: 128,
            ..Default::default()
        };
        psa_generate_key(&attributes, &mut key).check().unwrap();
        let export = || psa_export_key(key, out, 32, &mut 0).check();
        assert_fails(
            export(),
            -133,
            "PSA_ERROR_NOT_PERMITTED",
            Kind::PermissionDenied,
        );
        psa_destroy_key(key).check().unwrap();
        assert_fails(
            export(),
            -136,
            "PSA_ERROR_INVALID_HANDLE",
            Kind::InvalidArgument,
        );
    }
}
