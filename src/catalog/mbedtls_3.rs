//! From `include/mbedtls/*.h` of Mbed-TLS/mbedtls 3.6.6. The rows that version 2 has too are in
//! `mbedtls.rs`.

super::mbedtls::domain_with_shared_rows! {
    name: "mbedtls-3",
    version: "3.6.6",

    /// Status codes of Mbed TLS 3.6 (`int`).
    ///
    /// - Version 2 gives 19 of these numbers to other names. Use the domain `mbedtls-2` for it.
    ///   Version 4 replaces many of the codes with PSA's, and is not covered.
    /// - `MBEDTLS_ERR_SSL_RECEIVED_NEW_SESSION_TICKET` and `MBEDTLS_ERR_SSL_RECEIVED_EARLY_DATA`
    ///   are pending, but the call should be repeated at once, without waiting for the transport.
    pub enum Mbedtls3 {
        /// an ARIA function was given a wrong argument or key size
        AriaBadInputData = -0x005c => MBEDTLS_ERR_ARIA_BAD_INPUT_DATA: InvalidArgument,
        /// a Camellia function was given a wrong argument or key size
        CamelliaBadInputData = -0x0024 => MBEDTLS_ERR_CAMELLIA_BAD_INPUT_DATA: InvalidArgument,
        /// the result of GCM does not fit the output
        GcmBufferTooSmall = -0x0016 => MBEDTLS_ERR_GCM_BUFFER_TOO_SMALL: BufferTooSmall,
        /// an LMS argument is wrong, or the context holds no key
        LmsBadInputData = -0x0011 => MBEDTLS_ERR_LMS_BAD_INPUT_DATA: InvalidArgument,
        /// the LMS key has made as many signatures as it ever can
        LmsOutOfPrivateKeys = -0x0013 => MBEDTLS_ERR_LMS_OUT_OF_PRIVATE_KEYS: Exhausted,
        /// the LMS signature does not match the message and the key
        LmsVerifyFailed = -0x0015 => MBEDTLS_ERR_LMS_VERIFY_FAILED: Corrupt,
        /// no memory was left for the one-time keys of an LMS key
        LmsAllocFailed = -0x0017 => MBEDTLS_ERR_LMS_ALLOC_FAILED: OutOfMemory,
        /// the LMS key or signature does not fit the buffer
        LmsBufferTooSmall = -0x0019 => MBEDTLS_ERR_LMS_BUFFER_TOO_SMALL: BufferTooSmall,
        /// the key or signature does not fit the output
        PkBufferTooSmall = -0x3880 => MBEDTLS_ERR_PK_BUFFER_TOO_SMALL: BufferTooSmall,
        /// the data does not have the structure of a PKCS #7 message
        Pkcs7InvalidFormat = -0x5300 => MBEDTLS_ERR_PKCS7_INVALID_FORMAT: Corrupt,
        /// the PKCS #7 message is of a type, or has a part, that the parser lacks
        Pkcs7FeatureUnavailable = -0x5380 => MBEDTLS_ERR_PKCS7_FEATURE_UNAVAILABLE: Unsupported,
        /// the version in the PKCS #7 message is malformed or not 1
        Pkcs7InvalidVersion = -0x5400 => MBEDTLS_ERR_PKCS7_INVALID_VERSION: Corrupt,
        /// the ContentInfo of the PKCS #7 message is malformed
        Pkcs7InvalidContentInfo = -0x5480 => MBEDTLS_ERR_PKCS7_INVALID_CONTENT_INFO: Corrupt,
        /// an algorithm identifier in the PKCS #7 message is malformed or unknown
        Pkcs7InvalidAlg = -0x5500 => MBEDTLS_ERR_PKCS7_INVALID_ALG: Corrupt,
        /// a certificate in the PKCS #7 message is malformed, or a signer is missing
        Pkcs7InvalidCert = -0x5580 => MBEDTLS_ERR_PKCS7_INVALID_CERT: Corrupt,
        /// a signature in the PKCS #7 message is malformed
        Pkcs7InvalidSignature = -0x5600 => MBEDTLS_ERR_PKCS7_INVALID_SIGNATURE: Corrupt,
        /// a SignerInfo of the PKCS #7 message is malformed
        Pkcs7InvalidSignerInfo = -0x5680 => MBEDTLS_ERR_PKCS7_INVALID_SIGNER_INFO: Corrupt,
        /// a PKCS #7 function was given a wrong argument
        Pkcs7BadInputData = -0x5700 => MBEDTLS_ERR_PKCS7_BAD_INPUT_DATA: InvalidArgument,
        /// no memory was left for the PKCS #7 message
        Pkcs7AllocFailed = -0x5780 => MBEDTLS_ERR_PKCS7_ALLOC_FAILED: OutOfMemory,
        /// no signature in the PKCS #7 message matches the data and the certificate
        Pkcs7VerifyFail = -0x5800 => MBEDTLS_ERR_PKCS7_VERIFY_FAIL: Corrupt,
        /// the signer's certificate has expired, or is not valid yet
        Pkcs7CertDateInvalid = -0x5880 => MBEDTLS_ERR_PKCS7_CERT_DATE_INVALID: PermissionDenied,
        /// a SHA-3 function was given an unknown variant or a wrong output size
        Sha3BadInputData = -0x0076 => MBEDTLS_ERR_SHA3_BAD_INPUT_DATA: InvalidArgument,
        /// a message from the peer is malformed
        SslDecodeError = -0x7300 => MBEDTLS_ERR_SSL_DECODE_ERROR: Corrupt,
        /// the server answered with an extension that the client does not accept
        SslUnsupportedExtension = -0x7500 => MBEDTLS_ERR_SSL_UNSUPPORTED_EXTENSION: Unsupported,
        /// the two sides' ALPN lists have nothing in common
        SslNoApplicationProtocol = -0x7580 => MBEDTLS_ERR_SSL_NO_APPLICATION_PROTOCOL: Unsupported,
        /// the server's SNI callback refused the host name that the client asked for
        SslUnrecognizedName = -0x7800 => MBEDTLS_ERR_SSL_UNRECOGNIZED_NAME: NotFound,
        /// the peer's certificate is malformed or unfit for this connection
        SslBadCertificate = -0x7a00 => MBEDTLS_ERR_SSL_BAD_CERTIFICATE: PermissionDenied,
        /// the server sent a ticket; save the session if wanted, then repeat the call
        SslReceivedNewSessionTicket = -0x7b00
            => MBEDTLS_ERR_SSL_RECEIVED_NEW_SESSION_TICKET: Pending,
        /// no early data is waiting on this connection
        SslCannotReadEarlyData = -0x7b80 => MBEDTLS_ERR_SSL_CANNOT_READ_EARLY_DATA: InvalidState,
        /// the client sent 0-RTT data; read it if wanted, then repeat the call
        SslReceivedEarlyData = -0x7c00 => MBEDTLS_ERR_SSL_RECEIVED_EARLY_DATA: Pending,
        /// this connection takes no more 0-RTT data; use mbedtls_ssl_write
        SslCannotWriteEarlyData = -0x7c80 => MBEDTLS_ERR_SSL_CANNOT_WRITE_EARLY_DATA: InvalidState,
        /// no stored session has that identifier
        SslCacheEntryNotFound = -0x7e80 => MBEDTLS_ERR_SSL_CACHE_ENTRY_NOT_FOUND: NotFound,
        /// the two sides have no version of TLS in common
        SslBadProtocolVersion = -0x6e80 => MBEDTLS_ERR_SSL_BAD_PROTOCOL_VERSION: Unsupported,
        /// the two sides could not agree on a cipher suite or other parameter
        SslHandshakeFailure = -0x6e00 => MBEDTLS_ERR_SSL_HANDSHAKE_FAILURE: Other,
        /// a message from the peer is well formed, but has a value that is not allowed
        SslIllegalParameter = -0x6600 => MBEDTLS_ERR_SSL_ILLEGAL_PARAMETER: Corrupt,
    }
}
