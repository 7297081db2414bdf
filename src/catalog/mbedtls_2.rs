//! From `include/mbedtls/*.h` of Mbed-TLS/mbedtls 2.28.10. The rows that version 3 has too are in
//! `mbedtls.rs`.

super::mbedtls::domain_with_shared_rows! {
    name: "mbedtls-2",
    version: "2.28.10",

    /// Status codes of Mbed TLS 2.28 (`int`).
    ///
    /// - Version 3 gives 19 of these numbers to other names. Use the domain `mbedtls-3` for it.
    pub enum Mbedtls2 {
        /// this AES implementation lacks the key size or other option
        AesFeatureUnavailable = -0x0023 => MBEDTLS_ERR_AES_FEATURE_UNAVAILABLE: Unsupported,
        /// the port's driver for AES reported a fault
        AesHwAccelFailed = -0x0025 => MBEDTLS_ERR_AES_HW_ACCEL_FAILED: Io,
        /// the port's driver for ARC4 reported a fault
        Arc4HwAccelFailed = -0x0019 => MBEDTLS_ERR_ARC4_HW_ACCEL_FAILED: Io,
        /// an ARIA function was given a wrong argument or key size
        AriaBadInputData = -0x005c
            => MBEDTLS_ERR_ARIA_BAD_INPUT_DATA
            | MBEDTLS_ERR_ARIA_INVALID_KEY_LENGTH: InvalidArgument,
        /// this ARIA implementation lacks the key size or other option
        AriaFeatureUnavailable = -0x005a => MBEDTLS_ERR_ARIA_FEATURE_UNAVAILABLE: Unsupported,
        /// the port's driver for ARIA reported a fault
        AriaHwAccelFailed = -0x0058 => MBEDTLS_ERR_ARIA_HW_ACCEL_FAILED: Io,
        /// a Blowfish function was given a wrong argument or key size
        BlowfishBadInputData = -0x0016
            => MBEDTLS_ERR_BLOWFISH_BAD_INPUT_DATA
            | MBEDTLS_ERR_BLOWFISH_INVALID_KEY_LENGTH: InvalidArgument,
        /// this Blowfish mode needs whole 8-byte blocks
        BlowfishInvalidInputLength = -0x0018
            => MBEDTLS_ERR_BLOWFISH_INVALID_INPUT_LENGTH: InvalidArgument,
        /// the port's driver for Blowfish reported a fault
        BlowfishHwAccelFailed = -0x0017 => MBEDTLS_ERR_BLOWFISH_HW_ACCEL_FAILED: Io,
        /// a Camellia function was given a wrong argument or key size
        CamelliaBadInputData = -0x0024
            => MBEDTLS_ERR_CAMELLIA_BAD_INPUT_DATA
            | MBEDTLS_ERR_CAMELLIA_INVALID_KEY_LENGTH: InvalidArgument,
        /// the port's driver for Camellia reported a fault
        CamelliaHwAccelFailed = -0x0027 => MBEDTLS_ERR_CAMELLIA_HW_ACCEL_FAILED: Io,
        /// the port's driver for CCM reported a fault
        CcmHwAccelFailed = -0x0011 => MBEDTLS_ERR_CCM_HW_ACCEL_FAILED: Io,
        /// this ChaCha20 implementation lacks the function
        Chacha20FeatureUnavailable = -0x0053
            => MBEDTLS_ERR_CHACHA20_FEATURE_UNAVAILABLE: Unsupported,
        /// the port's driver for ChaCha20 reported a fault
        Chacha20HwAccelFailed = -0x0055 => MBEDTLS_ERR_CHACHA20_HW_ACCEL_FAILED: Io,
        /// the port's driver for a cipher reported a fault
        CipherHwAccelFailed = -0x6400 => MBEDTLS_ERR_CIPHER_HW_ACCEL_FAILED: Io,
        /// the port's driver for CMAC reported a fault
        CmacHwAccelFailed = -0x007a => MBEDTLS_ERR_CMAC_HW_ACCEL_FAILED: Io,
        /// the port's driver for DES reported a fault
        DesHwAccelFailed = -0x0033 => MBEDTLS_ERR_DES_HW_ACCEL_FAILED: Io,
        /// the port's driver for Diffie-Hellman reported a fault
        DhmHwAccelFailed = -0x3500 => MBEDTLS_ERR_DHM_HW_ACCEL_FAILED: Io,
        /// the port's driver for elliptic curves reported a fault
        EcpHwAccelFailed = -0x4b80 => MBEDTLS_ERR_ECP_HW_ACCEL_FAILED: Io,
        /// the port's driver for GCM reported a fault
        GcmHwAccelFailed = -0x0013 => MBEDTLS_ERR_GCM_HW_ACCEL_FAILED: Io,
        /// the port's driver for a hash reported a fault
        MdHwAccelFailed = -0x5280 => MBEDTLS_ERR_MD_HW_ACCEL_FAILED: Io,
        /// the port's driver for MD2 reported a fault
        Md2HwAccelFailed = -0x002b => MBEDTLS_ERR_MD2_HW_ACCEL_FAILED: Io,
        /// the port's driver for MD4 reported a fault
        Md4HwAccelFailed = -0x002d => MBEDTLS_ERR_MD4_HW_ACCEL_FAILED: Io,
        /// the port's driver for MD5 reported a fault
        Md5HwAccelFailed = -0x002f => MBEDTLS_ERR_MD5_HW_ACCEL_FAILED: Io,
        /// VIA PadLock needs its buffers on 16-byte boundaries
        PadlockDataMisaligned = -0x0030 => MBEDTLS_ERR_PADLOCK_DATA_MISALIGNED: InvalidArgument,
        /// the port's driver for public keys reported a fault
        PkHwAccelFailed = -0x3880 => MBEDTLS_ERR_PK_HW_ACCEL_FAILED: Io,
        /// this Poly1305 implementation lacks the function
        Poly1305FeatureUnavailable = -0x0059
            => MBEDTLS_ERR_POLY1305_FEATURE_UNAVAILABLE: Unsupported,
        /// the port's driver for Poly1305 reported a fault
        Poly1305HwAccelFailed = -0x005b => MBEDTLS_ERR_POLY1305_HW_ACCEL_FAILED: Io,
        /// the port's driver for RIPEMD-160 reported a fault
        Ripemd160HwAccelFailed = -0x0031 => MBEDTLS_ERR_RIPEMD160_HW_ACCEL_FAILED: Io,
        /// this RSA implementation cannot or will not do that
        RsaUnsupportedOperation = -0x4500 => MBEDTLS_ERR_RSA_UNSUPPORTED_OPERATION: Unsupported,
        /// the port's driver for RSA reported a fault
        RsaHwAccelFailed = -0x4580 => MBEDTLS_ERR_RSA_HW_ACCEL_FAILED: Io,
        /// the port's driver for SHA-1 reported a fault
        Sha1HwAccelFailed = -0x0035 => MBEDTLS_ERR_SHA1_HW_ACCEL_FAILED: Io,
        /// the port's driver for SHA-256 reported a fault
        Sha256HwAccelFailed = -0x0037 => MBEDTLS_ERR_SHA256_HW_ACCEL_FAILED: Io,
        /// the port's driver for SHA-512 reported a fault
        Sha512HwAccelFailed = -0x0039 => MBEDTLS_ERR_SHA512_HW_ACCEL_FAILED: Io,
        /// the peer named a cipher that this side does not know
        SslUnknownCipher = -0x7300 => MBEDTLS_ERR_SSL_UNKNOWN_CIPHER: Unsupported,
        /// the client offered no cipher suite that the server has
        SslNoCipherChosen = -0x7380 => MBEDTLS_ERR_SSL_NO_CIPHER_CHOSEN: Unsupported,
        /// this side's certificate chain does not fit the output record
        SslCertificateTooLarge = -0x7500 => MBEDTLS_ERR_SSL_CERTIFICATE_TOO_LARGE: BufferTooSmall,
        /// the cipher suite needs a server certificate, and none is configured
        SslCertificateRequired = -0x7580 => MBEDTLS_ERR_SSL_CERTIFICATE_REQUIRED: InvalidState,
        /// the other side did not prove who it is
        SslPeerVerifyFailed = -0x7800 => MBEDTLS_ERR_SSL_PEER_VERIFY_FAILED: PermissionDenied,
        /// the peer's ClientHello is malformed or not acceptable
        SslBadHsClientHello = -0x7900 => MBEDTLS_ERR_SSL_BAD_HS_CLIENT_HELLO: Corrupt,
        /// the peer's ServerHello is malformed or not acceptable
        SslBadHsServerHello = -0x7980 => MBEDTLS_ERR_SSL_BAD_HS_SERVER_HELLO: Corrupt,
        /// the peer's Certificate is malformed or not acceptable
        SslBadHsCertificate = -0x7a00 => MBEDTLS_ERR_SSL_BAD_HS_CERTIFICATE: Corrupt,
        /// the peer's CertificateRequest is malformed or not acceptable
        SslBadHsCertificateRequest = -0x7a80 => MBEDTLS_ERR_SSL_BAD_HS_CERTIFICATE_REQUEST: Corrupt,
        /// the peer's ServerKeyExchange is malformed or not acceptable
        SslBadHsServerKeyExchange = -0x7b00 => MBEDTLS_ERR_SSL_BAD_HS_SERVER_KEY_EXCHANGE: Corrupt,
        /// the peer's ServerHelloDone is malformed or not acceptable
        SslBadHsServerHelloDone = -0x7b80 => MBEDTLS_ERR_SSL_BAD_HS_SERVER_HELLO_DONE: Corrupt,
        /// the peer's ClientKeyExchange is malformed or not acceptable
        SslBadHsClientKeyExchange = -0x7c00 => MBEDTLS_ERR_SSL_BAD_HS_CLIENT_KEY_EXCHANGE: Corrupt,
        /// the client's Diffie-Hellman public key could not be taken in
        SslBadHsClientKeyExchangeRp = -0x7c80
            => MBEDTLS_ERR_SSL_BAD_HS_CLIENT_KEY_EXCHANGE_RP: Corrupt,
        /// the client's Diffie-Hellman key did not yield a shared secret
        SslBadHsClientKeyExchangeCs = -0x7d00
            => MBEDTLS_ERR_SSL_BAD_HS_CLIENT_KEY_EXCHANGE_CS: Corrupt,
        /// the peer's CertificateVerify is malformed or not acceptable
        SslBadHsCertificateVerify = -0x7d80 => MBEDTLS_ERR_SSL_BAD_HS_CERTIFICATE_VERIFY: Corrupt,
        /// the peer's ChangeCipherSpec is malformed or not acceptable
        SslBadHsChangeCipherSpec = -0x7e00 => MBEDTLS_ERR_SSL_BAD_HS_CHANGE_CIPHER_SPEC: Corrupt,
        /// the peer's Finished is malformed or not acceptable
        SslBadHsFinished = -0x7e80 => MBEDTLS_ERR_SSL_BAD_HS_FINISHED: Corrupt,
        /// zlib could not pack or unpack a record
        SslCompressionFailed = -0x6f00 => MBEDTLS_ERR_SSL_COMPRESSION_FAILED: Other,
        /// the two sides have no version of TLS in common
        SslBadHsProtocolVersion = -0x6e80 => MBEDTLS_ERR_SSL_BAD_HS_PROTOCOL_VERSION: Unsupported,
        /// the peer's NewSessionTicket is malformed or not acceptable
        SslBadHsNewSessionTicket = -0x6e00 => MBEDTLS_ERR_SSL_BAD_HS_NEW_SESSION_TICKET: Corrupt,
        /// the server lacks the certificate, key or curve for every shared cipher suite
        SslNoUsableCiphersuite = -0x6980 => MBEDTLS_ERR_SSL_NO_USABLE_CIPHERSUITE: Unsupported,
        /// the hash that the client signed with cannot be used here
        SslInvalidVerifyHash = -0x6600 => MBEDTLS_ERR_SSL_INVALID_VERIFY_HASH: Unsupported,
        /// no stored session has that identifier
        SslCacheEntryNotFound = -0x5e00 => MBEDTLS_ERR_SSL_CACHE_ENTRY_NOT_FOUND: NotFound,
        /// the port's threading layer lacks the function
        ThreadingFeatureUnavailable = -0x001a
            => MBEDTLS_ERR_THREADING_FEATURE_UNAVAILABLE: Unsupported,
        /// this XTEA mode needs whole 8-byte blocks
        XteaInvalidInputLength = -0x0028 => MBEDTLS_ERR_XTEA_INVALID_INPUT_LENGTH: InvalidArgument,
        /// the port's driver for XTEA reported a fault
        XteaHwAccelFailed = -0x0029 => MBEDTLS_ERR_XTEA_HW_ACCEL_FAILED: Io,
    }
}
