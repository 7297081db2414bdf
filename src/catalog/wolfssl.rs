//! From `error-ssl.h`, `wolfcrypt/error-crypt.h` and `ssl.h` of wolfSSL/wolfssl 5.9.4.

catalog_domain! {
    name: "wolfssl",
    success: 0,
    version: "5.9.4",
    __io_kinds: {
        SOCKET_PEER_CLOSED_E: UnexpectedEof,
        APP_DATA_READY: Other,
        WC_PENDING_E: InProgress,
        WC_PKCS7_WANT_READ_E: Other,
    },

    /// Status codes of wolfCrypt's `wc_*` functions, and the results of `wolfSSL_get_error`
    /// (`int`).
    ///
    /// - Do not check the result of a `wolfSSL_*` function directly. Most return 1 for success,
    ///   which is an unlisted error here, and some return 0 for failure, which would pass. Test for
    ///   the function's own success, and then make the error as below.
    /// - `wolfSSL_get_error` tells only why a handshake, a read or a write failed. After a call
    ///   such as `wolfSSL_set_cipher_list` it gives 0, or an earlier call's error.
    /// - `wolfSSL_get_error` gives OpenSSL's positive numbers for a few conditions. So "want read"
    ///   is 2 from there, and -323 or -2 elsewhere. All three are pending.
    /// - Some `wc_*` functions return a length, such as `wc_RsaPublicEncrypt`. Check only a
    ///   negative result of theirs.
    /// - Some that verify, such as `wc_ecc_verify_hash`, return 0 for a wrong signature too, and
    ///   give the verdict through a pointer.
    /// - The I/O callbacks return `WOLFSSL_CBIO_ERR_*`, which gives -1 to -6 other meanings.
    /// - Older releases had other numbers for some codes: `MP_MEM` was -2, `MP_VAL` was -3 and
    ///   `WOLFSSL_BAD_FILE` was -4.
    ///
    /// ```
    /// use retcode::{catalog::WolfSsl, Error};
    ///
    /// /// `code` is what a call that sets something returned, or what `wolfSSL_get_error` gives
    /// /// after a call on the connection. Either can be 0.
    /// fn failure(code: i32) -> Error<WolfSsl> {
    ///     Error::new(code).unwrap_or(WolfSsl::WOLFSSL_FATAL_ERROR)
    /// }
    ///
    /// fn check_setter(ret: i32) -> Result<(), Error<WolfSsl>> {
    ///     if ret == 1 { Ok(()) } else { Err(failure(ret)) }
    /// }
    ///
    /// assert_eq!(check_setter(0), Err(WolfSsl::WOLFSSL_FATAL_ERROR));
    /// assert_eq!(check_setter(-173), Err(WolfSsl::BAD_FUNC_ARG));
    /// ```
    #[non_exhaustive]
    pub enum WolfSsl {
        /// the call failed; for a connection, wolfSSL_get_error gives the cause
        WolfsslFatalError = -1 => WOLFSSL_FATAL_ERROR | WC_FAILURE: Other,
        /// repeat the call once the transport has something to receive
        WolfsslErrorWantReadE = -2 => WOLFSSL_ERROR_WANT_READ_E: Pending,
        /// repeat the call, with the same data, once the transport can send
        WolfsslErrorWantWriteE = -3 => WOLFSSL_ERROR_WANT_WRITE_E: Pending,
        /// the certificate callback has no answer yet; repeat the call
        WolfsslErrorWantX509LookupE = -4 => WOLFSSL_ERROR_WANT_X509_LOOKUP_E: Pending,
        /// the transport failed or was closed, or the handshake could not go on
        WolfsslErrorSyscallE = -5 => WOLFSSL_ERROR_SYSCALL_E: Io,
        /// the peer has finished sending, and closed the connection in good order
        WolfsslErrorZeroReturnE = -6 => WOLFSSL_ERROR_ZERO_RETURN_E: Disconnected,
        /// the transport is still connecting; repeat the call
        WolfsslErrorWantConnectE = -7 => WOLFSSL_ERROR_WANT_CONNECT_E: Pending,
        /// the transport is still waiting for a client; repeat the call
        WolfsslErrorWantAcceptE = -8 => WOLFSSL_ERROR_WANT_ACCEPT_E: Pending,
        /// the code that reads records reached a state that it should never be in
        InputCaseError = -301 => INPUT_CASE_ERROR: Internal,
        /// deriving the SSL 3.0 keys took more rounds than exist
        PrefixError = -302 => PREFIX_ERROR: Internal,
        /// the TLS layer could not allocate what it needs
        MemoryError = -303 => MEMORY_ERROR: OutOfMemory,
        /// the peer's Finished does not match this side's view of the handshake
        VerifyFinishedError = -304 => VERIFY_FINISHED_ERROR: Corrupt,
        /// a record did not authenticate: it was changed, or the two sides' keys differ
        VerifyMacError = -305 => VERIFY_MAC_ERROR: Corrupt,
        /// the start of a record or handshake message is malformed
        ParseError = -306 => PARSE_ERROR: Corrupt,
        /// the peer sent a kind of handshake message that does not exist here
        UnknownHandshakeType = -307 => UNKNOWN_HANDSHAKE_TYPE: Corrupt,
        /// the transport failed, or the peer dropped the connection
        SocketErrorE = -308 => SOCKET_ERROR_E: Io,
        /// the transport delivered nothing where something was due
        SocketNodata = -309 => SOCKET_NODATA: Io,
        /// a message ends before all its fields
        IncompleteData = -310 => INCOMPLETE_DATA: Corrupt,
        /// what arrived is no kind of TLS record; the peer may not be speaking TLS
        UnknownRecordType = -311 => UNKNOWN_RECORD_TYPE: Corrupt,
        /// a received record could not be deciphered
        DecryptError = -312 => DECRYPT_ERROR: Corrupt,
        /// the peer ended the connection with an alert; the alert history names it
        FatalError = -313 => FATAL_ERROR: Disconnected,
        /// an outgoing record could not be enciphered
        EncryptError = -314 => ENCRYPT_ERROR: Other,
        /// a file, such as a saved session cache, could not be loaded
        FreadError = -315 => FREAD_ERROR: Io,
        /// the key exchange needs the other side's public key, which has not come
        NoPeerKey = -316 => NO_PEER_KEY: InvalidState,
        /// no key has been loaded for this side's certificate
        NoPrivateKey = -317 => NO_PRIVATE_KEY: InvalidState,
        /// the step of the handshake that uses this side's RSA key failed
        RsaPrivateError = -318 => RSA_PRIVATE_ERROR: Other,
        /// the cipher suite needs a Diffie-Hellman group, and none has been loaded
        NoDhParams = -319 => NO_DH_PARAMS: InvalidState,
        /// an outgoing record could not be put together
        BuildMsgError = -320 => BUILD_MSG_ERROR: Internal,
        /// the client's first message cannot be parsed
        BadHello = -321 => BAD_HELLO: Corrupt,
        /// the peer's certificate is for another host
        DomainNameMismatch = -322 => DOMAIN_NAME_MISMATCH: PermissionDenied,
        /// repeat the call once the transport has something to receive
        WantRead = -323 => WANT_READ: Pending,
        /// the handshake must finish first
        NotReadyError = -324 => NOT_READY_ERROR: InvalidState,
        /// the peer's certificate is for another IP address
        IpaddrMismatch = -325 => IPADDR_MISMATCH: PermissionDenied,
        /// the two sides have no version of TLS in common
        VersionError = -326 => VERSION_ERROR: Unsupported,
        /// repeat the call, with the same data, once the transport can send
        WantWrite = -327 => WANT_WRITE: Pending,
        /// a length in a message does not agree with the data around it
        BufferError = -328 => BUFFER_ERROR: Corrupt,
        /// the peer's certificate was not accepted
        VerifyCertError = -329 => VERIFY_CERT_ERROR: PermissionDenied,
        /// a signature in the handshake does not match
        VerifySignError = -330 => VERIFY_SIGN_ERROR: Corrupt,
        /// the client's name for its pre-shared key is too long
        ClientIdError = -331 => CLIENT_ID_ERROR: InvalidArgument,
        /// the server's hint for the pre-shared key is too long
        ServerHintError = -332 => SERVER_HINT_ERROR: InvalidArgument,
        /// the callback gave no usable pre-shared key for that identity
        PskKeyError = -333 => PSK_KEY_ERROR: PermissionDenied,
        /// the same item has been added before
        DupeEntryE = -334 => DUPE_ENTRY_E: AlreadyExists,
        /// the connection demands a pre-shared key, and none was agreed
        PskMissingError = -335 => PSK_MISSING_ERROR: PermissionDenied,
        /// the system's clock could not be read
        GettimeError = -337 => GETTIME_ERROR: Io,
        /// the system's interval timer could not be read
        GetitimerError = -338 => GETITIMER_ERROR: Io,
        /// the handler for the timer's signal could not be installed
        SigactError = -339 => SIGACT_ERROR: Io,
        /// the system's interval timer could not be started
        SetitimerError = -340 => SETITIMER_ERROR: Io,
        /// a record claims a size that is not allowed
        LengthError = -341 => LENGTH_ERROR: Corrupt,
        /// the other side's public key is malformed or unfit
        PeerKeyError = -342 => PEER_KEY_ERROR: Corrupt,
        /// the peer has finished sending, and closed the connection in good order
        ZeroReturn = -343 => ZERO_RETURN: Disconnected,
        /// a client was asked to act as a server, or the other way round
        SideError = -344 => SIDE_ERROR: InvalidState,
        /// the other side had to present a certificate, and did not
        NoPeerCert = -345 => NO_PEER_CERT: PermissionDenied,
        /// the server described its curve instead of naming it
        EccCurvetypeError = -350 => ECC_CURVETYPE_ERROR: Unsupported,
        /// the peer chose a curve that this side does not offer
        EccCurveError = -351 => ECC_CURVE_ERROR: Unsupported,
        /// the other side's curve point could not be taken in
        EccPeerkeyError = -352 => ECC_PEERKEY_ERROR: Corrupt,
        /// this side's temporary curve key could not be produced
        EccMakekeyError = -353 => ECC_MAKEKEY_ERROR: Other,
        /// this side's curve point could not be encoded
        EccExportError = -354 => ECC_EXPORT_ERROR: Other,
        /// the two curve keys did not yield a secret
        EccSharedError = -355 => ECC_SHARED_ERROR: Other,
        /// the certificate is not marked as one that may sign others
        NotCaError = -357 => NOT_CA_ERROR: PermissionDenied,
        /// the store of trusted certificates could not be created
        BadCertManagerError = -359 => BAD_CERT_MANAGER_ERROR: Other,
        /// the OCSP responder says that the certificate has been withdrawn
        OcspCertRevoked = -360 => OCSP_CERT_REVOKED: PermissionDenied,
        /// the issuer's list says that the certificate has been withdrawn
        CrlCertRevoked = -361 => CRL_CERT_REVOKED: PermissionDenied,
        /// revocation is being checked, and no list from this issuer has been loaded
        CrlMissing = -362 => CRL_MISSING: NotFound,
        /// the watch on the directory of revocation lists could not be started
        MonitorSetupE = -363 => MONITOR_SETUP_E: Other,
        /// the system would not start another thread
        ThreadCreateE = -364 => THREAD_CREATE_E: Exhausted,
        /// the responder's address is to be overridden, and none was given
        OcspNeedUrl = -365 => OCSP_NEED_URL: InvalidState,
        /// the OCSP responder has no record of the certificate
        OcspCertUnknown = -366 => OCSP_CERT_UNKNOWN: NotFound,
        /// no usable answer came from the OCSP responder
        OcspLookupFail = -367 => OCSP_LOOKUP_FAIL: Other,
        /// the peer sent more certificates than the limit on depth allows
        MaxChainError = -368 => MAX_CHAIN_ERROR: Exhausted,
        /// the DTLS client did not return the value that it was sent
        CookieError = -369 => COOKIE_ERROR: PermissionDenied,
        /// a DTLS record is a replay or out of its window
        SequenceError = -370 => SEQUENCE_ERROR: Other,
        /// the connection has no list of cipher suites
        SuitesError = -371 => SUITES_ERROR: InvalidState,
        /// the certificate message has more extensions than there is room for
        MaxCertExtensionsErr = -372 => MAX_CERT_EXTENSIONS_ERR: Exhausted,
        /// the peer sent a message before or after its turn
        OutOfOrderE = -373 => OUT_OF_ORDER_E: Corrupt,
        /// this build lacks the cipher suite's key exchange
        BadKeaTypeE = -374 => BAD_KEA_TYPE_E: Unsupported,
        /// an encrypted record has a size that its cipher cannot produce
        SanityCipherE = -375 => SANITY_CIPHER_E: Corrupt,
        /// the receive callback claimed more bytes than it was asked for
        RecvOverflowE = -376 => RECV_OVERFLOW_E: InvalidArgument,
        /// the value with which DTLS tests a client could not be produced
        GenCookieE = -377 => GEN_COOKIE_E: Other,
        /// the client sent a certificate without proving that it holds the key
        NoPeerVerify = -378 => NO_PEER_VERIFY: PermissionDenied,
        /// a file, such as a saved session cache, could not be stored
        FwriteError = -379 => FWRITE_ERROR: Io,
        /// the saved cache comes from another version or build
        CacheMatchError = -380 => CACHE_MATCH_ERROR: Unsupported,
        /// the server does not serve the name that the client asked for
        UnknownSniHostNameE = -381 => UNKNOWN_SNI_HOST_NAME_E: NotFound,
        /// the peer asked for a limit on record size that is not defined
        UnknownMaxFragLenE = -382 => UNKNOWN_MAX_FRAG_LEN_E: Corrupt,
        /// the peer's certificate does not allow its key to sign
        KeyuseSignatureE = -383 => KEYUSE_SIGNATURE_E: PermissionDenied,
        /// the peer's certificate does not allow its key to encrypt other keys
        KeyuseEncipherE = -385 => KEYUSE_ENCIPHER_E: PermissionDenied,
        /// the peer's certificate is not meant for its role, as TLS server or client
        ExtkeyuseAuthE = -386 => EXTKEYUSE_AUTH_E: PermissionDenied,
        /// the send callback claimed more bytes than it was given
        SendOobReadE = -387 => SEND_OOB_READ_E: InvalidArgument,
        /// the peer's proof for a repeated handshake is missing or wrong
        SecureRenegotiationE = -388 => SECURE_RENEGOTIATION_E: PermissionDenied,
        /// the server's ticket is longer than this side can store
        SessionTicketLenE = -389 => SESSION_TICKET_LEN_E: BufferTooSmall,
        /// the server sent a ticket that it had not announced, or left one out
        SessionTicketExpectE = -390 => SESSION_TICKET_EXPECT_E: Corrupt,
        /// the peer changed its certificate in a repeated handshake
        ScrDifferentCertE = -391 => SCR_DIFFERENT_CERT_E: PermissionDenied,
        /// the application's function that supplies the master secret failed
        SessionSecretCbE = -392 => SESSION_SECRET_CB_E: Other,
        /// the peer ended its handshake without first turning encryption on
        NoChangeCipherE = -393 => NO_CHANGE_CIPHER_E: Corrupt,
        /// the peer sent a type of message that is not allowed at this point
        SanityMsgE = -394 => SANITY_MSG_E: Corrupt,
        /// the peer sent the same handshake message twice
        DuplicateMsgE = -395 => DUPLICATE_MSG_E: Corrupt,
        /// the hello is too old a version to carry a server name
        SniUnsupported = -396 => SNI_UNSUPPORTED: Unsupported,
        /// the other side shut the transport without a close_notify alert
        SocketPeerClosedE = -397 => SOCKET_PEER_CLOSED_E: Disconnected,
        /// the ticket callback returned a length that is out of range
        BadTicketKeyCbSz = -398 => BAD_TICKET_KEY_CB_SZ: InvalidArgument,
        /// the ticket that the client presented has an impossible length
        BadTicketMsgSz = -399 => BAD_TICKET_MSG_SZ: Corrupt,
        /// the ticket callback failed, or left the ticket in the clear
        BadTicketEncrypt = -400 => BAD_TICKET_ENCRYPT: Other,
        /// the Diffie-Hellman group is outside the sizes that this side accepts
        DhKeySizeE = -401 => DH_KEY_SIZE_E: PermissionDenied,
        /// the server demands a host name, and the client gave none
        SniAbsentError = -402 => SNI_ABSENT_ERROR: PermissionDenied,
        /// this side's own RSA signature did not check out, so it was not sent
        RsaSignFault = -403 => RSA_SIGN_FAULT: Internal,
        /// a message from the peer is longer than this build accepts
        HandshakeSizeError = -404 => HANDSHAKE_SIZE_ERROR: Exhausted,
        /// the two sides' ALPN lists have nothing in common
        UnknownAlpnProtocolNameE = -405 => UNKNOWN_ALPN_PROTOCOL_NAME_E: Unsupported,
        /// the stapled OCSP reply is malformed, or does not vouch for the certificate
        BadCertificateStatusError = -406 => BAD_CERTIFICATE_STATUS_ERROR: PermissionDenied,
        /// the OCSP callback failed, or its answer cannot be used
        OcspInvalidStatus = -407 => OCSP_INVALID_STATUS: Other,
        /// the OCSP responder has not answered yet; repeat the call
        OcspWantRead = -408 => OCSP_WANT_READ: Pending,
        /// an RSA key is shorter than this side accepts
        RsaKeySizeE = -409 => RSA_KEY_SIZE_E: PermissionDenied,
        /// an elliptic curve key is shorter than this side accepts
        EccKeySizeE = -410 => ECC_KEY_SIZE_E: PermissionDenied,
        /// the saved connection comes from another version of the library
        DtlsExportVerE = -411 => DTLS_EXPORT_VER_E: Unsupported,
        /// there is more data than the call can take
        InputSizeE = -412 => INPUT_SIZE_E: InvalidArgument,
        /// the lock of the new context could not be created
        CtxInitMutexE = -413 => CTX_INIT_MUTEX_E: Other,
        /// the session needs the extended master secret, and the peer left it out
        ExtMasterSecretNeededE = -414 => EXT_MASTER_SECRET_NEEDED_E: PermissionDenied,
        /// too many DTLS messages are being held for sending again
        DtlsPoolSzE = -415 => DTLS_POOL_SZ_E: Exhausted,
        /// a handshake message is malformed
        DecodeE = -416 => DECODE_E: Corrupt,
        /// the server for revocation data did not answer in the time allowed
        HttpTimeout = -417 => HTTP_TIMEOUT: TimedOut,
        /// this half of a split connection only sends
        WriteDupReadE = -418 => WRITE_DUP_READ_E: InvalidState,
        /// this half of a split connection only receives
        WriteDupWriteE = -419 => WRITE_DUP_WRITE_E: InvalidState,
        /// the certificate message does not echo the context of its request
        InvalidCertCtxE = -420 => INVALID_CERT_CTX_E: Corrupt,
        /// the peer's TLS 1.3 public value is malformed, or for the wrong group
        BadKeyShareData = -421 => BAD_KEY_SHARE_DATA: Corrupt,
        /// a hello lacks something that the key exchange needs
        MissingHandshakeData = -422 => MISSING_HANDSHAKE_DATA: Corrupt,
        /// the client did not prove that it holds the pre-shared key
        BadBinder = -423 => BAD_BINDER: PermissionDenied,
        /// the peer put an extension in a message where it may not appear
        ExtNotAllowed = -424 => EXT_NOT_ALLOWED: Corrupt,
        /// a message from the peer is well formed, but has a value that is not allowed
        InvalidParameter = -425 => INVALID_PARAMETER: Corrupt,
        /// the application's function for a high multicast sequence number failed
        McastHighwaterCbE = -426 => MCAST_HIGHWATER_CB_E: Other,
        /// the peer sent too many warnings in a row
        AlertCountE = -427 => ALERT_COUNT_E: Exhausted,
        /// the peer left out an extension that it must send
        ExtMissing = -428 => EXT_MISSING: Corrupt,
        /// the server answered with an extension that the client had not offered
        UnsupportedExtension = -429 => UNSUPPORTED_EXTENSION: Unsupported,
        /// this build lacks the function that derives this TLS version's keys
        PrfMissing = -430 => PRF_MISSING: Unsupported,
        /// a DTLS flight was due to be sent again while it was still going out
        DtlsRetxOverTx = -431 => DTLS_RETX_OVER_TX: Other,
        /// the server's Diffie-Hellman group is not one of the standard ones demanded
        DhParamsNotFfdheE = -432 => DH_PARAMS_NOT_FFDHE_E: PermissionDenied,
        /// the list of trusted authorities names one in an unknown way
        TcaInvalidIdType = -433 => TCA_INVALID_ID_TYPE: Corrupt,
        /// the server did not acknowledge the client's list of trusted authorities
        TcaAbsentError = -434 => TCA_ABSENT_ERROR: Other,
        /// Renesas's TSIP engine cannot make a MAC of that length
        TsipMacDigszE = -435 => TSIP_MAC_DIGSZ_E: Unsupported,
        /// the application's function that chooses a certificate failed
        ClientCertCbError = -436 => CLIENT_CERT_CB_ERROR: Other,
        /// the connection has been closed before
        SslShutdownAlreadyDoneE = -437 => SSL_SHUTDOWN_ALREADY_DONE_E: InvalidState,
        /// the application's function that is told the TLS 1.3 keys failed
        Tls13SecretCbE = -438 => TLS13_SECRET_CB_E: Other,
        /// the data does not fit one datagram
        DtlsSizeError = -439 => DTLS_SIZE_ERROR: InvalidArgument,
        /// the peer asks for a certificate, and none has been loaded
        NoCertError = -440 => NO_CERT_ERROR: InvalidState,
        /// data has arrived that must be read first; then repeat the call
        AppDataReady = -441 => APP_DATA_READY: Pending,
        /// the 0-RTT data is beyond the limit that the server set
        TooMuchEarlyData = -442 => TOO_MUCH_EARLY_DATA: Exhausted,
        /// the application's check of the peer's address refused the connection
        SocketFilteredE = -443 => SOCKET_FILTERED_E: PermissionDenied,
        /// the transport failed while revocation data was being fetched
        HttpRecvErr = -444 => HTTP_RECV_ERR: Io,
        /// the reply with revocation data has a malformed heading
        HttpHeaderErr = -445 => HTTP_HEADER_ERR: Corrupt,
        /// the reply with revocation data is not HTTP
        HttpProtoErr = -446 => HTTP_PROTO_ERR: Corrupt,
        /// the server for revocation data did not answer 200
        HttpStatusErr = -447 => HTTP_STATUS_ERR: Other,
        /// the server for revocation data speaks an unknown version of HTTP
        HttpVersionErr = -448 => HTTP_VERSION_ERR: Unsupported,
        /// the reply with revocation data has the wrong content type
        HttpAppstrErr = -449 => HTTP_APPSTR_ERR: Corrupt,
        /// this build or this method lacks that version of TLS
        UnsupportedProtoVersion = -450 => UNSUPPORTED_PROTO_VERSION: Unsupported,
        /// a Falcon key has a length that this side does not accept
        FalconKeySizeE = -451 => FALCON_KEY_SIZE_E: PermissionDenied,
        /// the handshake lacks the extension with QUIC's settings
        QuicTpMissingE = -452 => QUIC_TP_MISSING_E: Corrupt,
        /// an ML-DSA key has a length that this side does not accept
        MldsaKeySizeE = -453 => MLDSA_KEY_SIZE_E | DILITHIUM_KEY_SIZE_E: PermissionDenied,
        /// a DTLS record does not carry this connection's identifier
        DtlsCidError = -454 => DTLS_CID_ERROR: Other,
        /// a DTLS message came in too many pieces, or a datagram held part of a record
        DtlsTooManyFragmentsE = -455
            => DTLS_TOO_MANY_FRAGMENTS_E | DTLS_PARTIAL_RECORD_READ: Corrupt,
        /// handshake data was supplied under the keys of another stage
        QuicWrongEncLevel = -456 => QUIC_WRONG_ENC_LEVEL: InvalidState,
        /// a message holds the same extension twice
        DuplicateTlsExtE = -457 => DUPLICATE_TLS_EXT_E: Corrupt,
        /// no application protocol was agreed
        WolfsslAlpnNotFound = -458 => WOLFSSL_ALPN_NOT_FOUND: NotFound,
        /// the call cannot load that kind of certificate or key
        WolfsslBadCerttype = -459 => WOLFSSL_BAD_CERTTYPE: InvalidArgument,
        /// reserved: the library does not return it
        WolfsslBadStat = -460 => WOLFSSL_BAD_STAT: Other,
        /// the directory holds no certificate that could be loaded
        WolfsslBadPath = -461 => WOLFSSL_BAD_PATH: NotFound,
        /// the encoding that was named is not one that the call reads
        WolfsslBadFiletype = -462 => WOLFSSL_BAD_FILETYPE: InvalidArgument,
        /// a file of certificates or keys could not be opened, read or understood
        WolfsslBadFile = -463 => WOLFSSL_BAD_FILE: Io,
        /// this call of the OpenSSL layer is only a stub
        WolfsslNotImplemented = -464 => WOLFSSL_NOT_IMPLEMENTED: Unsupported,
        /// the OpenSSL layer does not know that cipher or hash
        WolfsslUnknown = -465 => WOLFSSL_UNKNOWN: Unsupported,
        /// the chosen cipher suite is not in this build, or was not offered
        UnsupportedSuite = -500 => UNSUPPORTED_SUITE: Unsupported,
        /// the two sides have no usable cipher suite in common
        MatchSuiteError = -501 => MATCH_SUITE_ERROR: Unsupported,
        /// the two sides disagree about packing the records
        CompressionError = -502 => COMPRESSION_ERROR: Unsupported,
        /// the two sides have no group for the key exchange in common
        KeyShareError = -503 => KEY_SHARE_ERROR: Unsupported,
        /// the client did not offer to present a certificate after the handshake
        PostHandAuthError = -504 => POST_HAND_AUTH_ERROR: Unsupported,
        /// the client's second hello did not return the value that it was sent
        HrrCookieError = -505 => HRR_COOKIE_ERROR: PermissionDenied,
        /// the peer's kind of certificate, such as a raw key, is not accepted here
        UnsupportedCertificate = -506 => UNSUPPORTED_CERTIFICATE: Unsupported,
        /// the text holds no further PEM block of that type
        WolfsslPemRNoStartLineE = -507 => WOLFSSL_PEM_R_NO_START_LINE_E: NotFound,
        /// the PEM block is encrypted, and no password could be had
        WolfsslPemRProblemsGettingPasswordE = -508
            => WOLFSSL_PEM_R_PROBLEMS_GETTING_PASSWORD_E: PermissionDenied,
        /// the password callback gave nothing usable for the PEM block
        WolfsslPemRBadPasswordReadE = -509 => WOLFSSL_PEM_R_BAD_PASSWORD_READ_E: PermissionDenied,
        /// the PEM block could not be deciphered, most often for a wrong password
        WolfsslPemRBadDecryptE = -510 => WOLFSSL_PEM_R_BAD_DECRYPT_E: PermissionDenied,
        /// an ASN.1 tag and length run past the end of the data
        WolfsslAsn1RHeaderTooLongE = -511 => WOLFSSL_ASN1_R_HEADER_TOO_LONG_E: Corrupt,
        /// what the OpenSSL layer deciphered is not valid, as with a wrong key
        WolfsslEvpRBadDecryptE = -512 => WOLFSSL_EVP_R_BAD_DECRYPT_E: Corrupt,
        /// the OpenSSL layer could not parse a big number
        WolfsslEvpRBnDecodeError = -513 => WOLFSSL_EVP_R_BN_DECODE_ERROR: Corrupt,
        /// the OpenSSL layer could not parse the data
        WolfsslEvpRDecodeError = -514 => WOLFSSL_EVP_R_DECODE_ERROR: Corrupt,
        /// the OpenSSL layer could not parse the private key
        WolfsslEvpRPrivateKeyDecodeError = -515 => WOLFSSL_EVP_R_PRIVATE_KEY_DECODE_ERROR: Corrupt,
        /// the machine's rules for cryptography do not allow this setting
        CryptoPolicyForbidden = -516 => CRYPTO_POLICY_FORBIDDEN: PermissionDenied,
        /// the connection has issued as many tickets as it can number
        SessionTicketNonceOverflow = -517 => SESSION_TICKET_NONCE_OVERFLOW: Exhausted,
        /// the peer keeps sending records with nothing in them
        EmptyRecordLimitE = -518 => EMPTY_RECORD_LIMIT_E: Exhausted,
        /// the server did not accept the Encrypted Client Hello
        EchRequiredE = -519 => ECH_REQUIRED_E: Unsupported,
        /// the connection has used up its record numbers
        SequenceNumberE = -520 => SEQUENCE_NUMBER_E: Exhausted,
        /// the peer's bare public key is not one that this side was told to trust
        RpkUntrustedE = -521 => RPK_UNTRUSTED_E: PermissionDenied,
        /// neither the certificate nor the settings name a responder to ask
        OcspNoUrl = -522 => OCSP_NO_URL: NotFound,
        /// the wolfCrypt call worked, or wolfSSL_get_error has nothing to report
        WcSuccess = 0 => WC_SUCCESS | WOLFSSL_ERROR_NONE: Success,
        /// no memory was left for a big number
        MpMem = -97 => MP_MEM: OutOfMemory,
        /// a big number is out of range for the operation, or too large for this build
        MpVal = -98 => MP_VAL: InvalidArgument,
        /// a big number computation has paused; repeat the call
        MpWouldblock = -99 => MP_WOULDBLOCK: Pending,
        /// the curve point does not have the order that it should
        MpNotInf = -100 => MP_NOT_INF: InvalidArgument,
        /// the system's source of random bytes is missing or not accessible
        OpenRanE = -101 => OPEN_RAN_E: Io,
        /// the system's source of random bytes failed to deliver
        ReadRanE = -102 => READ_RAN_E: Io,
        /// the cryptographic provider of Windows could not be opened
        WincryptE = -103 => WINCRYPT_E: Io,
        /// Windows failed to deliver random bytes
        CryptgenE = -104 => CRYPTGEN_E: Io,
        /// the system's source of random bytes has too few at present
        RanBlockE = -105 => RAN_BLOCK_E: Busy,
        /// the system refused an operation on a lock
        BadMutexE = -106 => BAD_MUTEX_E: Internal,
        /// the operation did not finish in the time allowed
        WcTimeoutE = -107 => WC_TIMEOUT_E: TimedOut,
        /// an asynchronous device is still working; poll it and repeat the call
        WcPendingE = -108 => WC_PENDING_E: Pending,
        /// there is no unfinished work to collect from the asynchronous device
        WcNoPendingE = -109 => WC_NO_PENDING_E: InvalidState,
        /// a big number could not be set up
        MpInitE = -110 => MP_INIT_E: Other,
        /// bytes could not be turned into a big number
        MpReadE = -111 => MP_READ_E: Other,
        /// raising a big number to a power failed
        MpExptmodE = -112 => MP_EXPTMOD_E: Other,
        /// a big number could not be turned into bytes or text
        MpToE = -113 => MP_TO_E: Other,
        /// taking one big number from another failed
        MpSubE = -114 => MP_SUB_E: Other,
        /// summing two big numbers failed
        MpAddE = -115 => MP_ADD_E: Other,
        /// the product of two big numbers could not be computed
        MpMulE = -116 => MP_MUL_E: Other,
        /// the modular product of two big numbers could not be computed
        MpMulmodE = -117 => MP_MULMOD_E: Other,
        /// the remainder of a big number could not be computed
        MpModE = -118 => MP_MOD_E: Other,
        /// the modular inverse of a big number could not be computed
        MpInvmodE = -119 => MP_INVMOD_E: Other,
        /// two big numbers do not compare as they must
        MpCmpE = -120 => MP_CMP_E: Other,
        /// a big number came out as 0 where it may not be
        MpZeroE = -121 => MP_ZERO_E: Other,
        /// the AES-EAX tag does not match: the message was changed, or the key is wrong
        AesEaxAuthE = -122 => AES_EAX_AUTH_E: Corrupt,
        /// the key has been used as many times as it ever can be
        KeyExhaustedE = -123 => KEY_EXHAUSTED_E: Exhausted,
        /// the FIPS self-test of ML-KEM gave a wrong result
        MlKemKatFipsE = -124 => ML_KEM_KAT_FIPS_E: Internal,
        /// wolfCrypt could not allocate what it needs
        MemoryE = -125 => MEMORY_E: OutOfMemory,
        /// another thread altered the object during the call
        VarStateChangeE = -126 => VAR_STATE_CHANGE_E: Busy,
        /// a self-test has failed, so the FIPS module offers only some algorithms
        FipsDegradedE = -127 => FIPS_DEGRADED_E: Unsupported,
        /// the FIPS module's code is larger than its integrity check can cover
        FipsCodeSzE = -128 => FIPS_CODE_SZ_E: Fatal,
        /// the FIPS module's constants are larger than its integrity check can cover
        FipsDataSzE = -129 => FIPS_DATA_SZ_E: Fatal,
        /// the RSA key or padding is not of the kind that this operation takes
        RsaWrongTypeE = -130 => RSA_WRONG_TYPE_E: InvalidArgument,
        /// the RSA result does not fit, or the message is too long for the key
        RsaBufferE = -131 => RSA_BUFFER_E: BufferTooSmall,
        /// the result does not fit, or the input is shorter or longer than it should be
        BufferE = -132 => BUFFER_E: BufferTooSmall,
        /// the algorithm could not be written into the certificate, or is unknown
        AlgoIdE = -133 => ALGO_ID_E: Other,
        /// the public key could not be written into the certificate, or is missing
        PublicKeyE = -134 => PUBLIC_KEY_E: Other,
        /// the period of validity could not be written into the certificate
        DateE = -135 => DATE_E: Other,
        /// the holder's name could not be written into the certificate
        SubjectE = -136 => SUBJECT_E: Other,
        /// the signer's name could not be written into the certificate
        IssuerE = -137 => ISSUER_E: Other,
        /// the mark of an authority could not be written into the certificate
        CaTrueE = -138 => CA_TRUE_E: Other,
        /// the extensions could not be written into the certificate
        ExtensionsE = -139 => EXTENSIONS_E: Other,
        /// the encoded certificate, key or other ASN.1 data is malformed
        AsnParseE = -140 => ASN_PARSE_E: Corrupt,
        /// the version field of the ASN.1 data is not one that it may have
        AsnVersionE = -141 => ASN_VERSION_E: Corrupt,
        /// an integer in the ASN.1 data is malformed or too large
        AsnGetintE = -142 => ASN_GETINT_E: Corrupt,
        /// the encoded RSA key is malformed
        AsnRsaKeyE = -143 => ASN_RSA_KEY_E: Corrupt,
        /// an object identifier is missing or malformed
        AsnObjectIdE = -144 => ASN_OBJECT_ID_E: Corrupt,
        /// the ASN.1 data has something else where a NULL belongs
        AsnTagNullE = -145 => ASN_TAG_NULL_E: Corrupt,
        /// a byte or length in the ASN.1 data that must be 0 is not
        AsnExpect0E = -146 => ASN_EXPECT_0_E: Corrupt,
        /// the ASN.1 data has something else where a BIT STRING belongs
        AsnBitstrE = -147 => ASN_BITSTR_E: Corrupt,
        /// the data names an algorithm or other object that this build does not know
        AsnUnknownOidE = -148 => ASN_UNKNOWN_OID_E: Unsupported,
        /// a time field has an impossible length
        AsnDateSzE = -149 => ASN_DATE_SZ_E: Corrupt,
        /// the certificate is not valid yet, or the clock has not been set
        AsnBeforeDateE = -150 => ASN_BEFORE_DATE_E: PermissionDenied,
        /// the certificate has expired, or the clock is wrong
        AsnAfterDateE = -151 => ASN_AFTER_DATE_E: PermissionDenied,
        /// the algorithm named inside the signed part differs from the one outside it
        AsnSigOidE = -152 => ASN_SIG_OID_E: Corrupt,
        /// a time field is in neither of the two allowed forms
        AsnTimeE = -153 => ASN_TIME_E: Corrupt,
        /// the encoded data is cut short, or holds a character that is not allowed
        AsnInputE = -154 => ASN_INPUT_E: Corrupt,
        /// the certificate's signature does not match its issuer's key
        AsnSigConfirmE = -155 => ASN_SIG_CONFIRM_E: Corrupt,
        /// the certificate is signed with a hash that this build lacks
        AsnSigHashE = -156 => ASN_SIG_HASH_E: Unsupported,
        /// the certificate is signed with a kind of key that this build lacks
        AsnSigKeyE = -157 => ASN_SIG_KEY_E: Unsupported,
        /// the encoded Diffie-Hellman key or group is malformed
        AsnDhKeyE = -158 => ASN_DH_KEY_E: Corrupt,
        /// the FIPS self-test of SRTP's key derivation gave a wrong result
        KdfSrtpKatFipsE = -159 => KDF_SRTP_KAT_FIPS_E: Internal,
        /// the certificate has an extension that must be understood, and is not
        AsnCritExtE = -160 => ASN_CRIT_EXT_E: Unsupported,
        /// one of the certificate's other names is malformed
        AsnAltNameE = -161 => ASN_ALT_NAME_E: Corrupt,
        /// the text lacks the BEGIN line that was looked for
        AsnNoPemHeader = -162 => ASN_NO_PEM_HEADER: Corrupt,
        /// the FIPS self-test of Ed25519 gave a wrong result
        Ed25519KatFipsE = -163 => ED25519_KAT_FIPS_E: Internal,
        /// the FIPS self-test of Ed448 gave a wrong result
        Ed448KatFipsE = -164 => ED448_KAT_FIPS_E: Internal,
        /// the FIPS self-test of PBKDF2 gave a wrong result
        Pbkdf2KatFipsE = -165 => PBKDF2_KAT_FIPS_E: Internal,
        /// the private key does not belong to the certificate or public key
        WcKeyMismatchE = -166 => WC_KEY_MISMATCH_E: InvalidArgument,
        /// the FIPS self-test of ML-DSA gave a wrong result
        MlDsaKatFipsE = -167 => ML_DSA_KAT_FIPS_E: Internal,
        /// the FIPS self-test of LMS gave a wrong result
        LmsKatFipsE = -168 => LMS_KAT_FIPS_E: Internal,
        /// the FIPS self-test of XMSS gave a wrong result
        XmssKatFipsE = -169 => XMSS_KAT_FIPS_E: Internal,
        /// an elliptic curve function was given a wrong argument or kind of key
        EccBadArgE = -170 => ECC_BAD_ARG_E: InvalidArgument,
        /// the encoded elliptic curve key is malformed
        AsnEccKeyE = -171 => ASN_ECC_KEY_E: Corrupt,
        /// the key is on a curve that this build lacks
        EccCurveOidE = -172 => ECC_CURVE_OID_E: Unsupported,
        /// a pointer is null, or a value is not one that the call accepts
        BadFuncArg = -173 => BAD_FUNC_ARG: InvalidArgument,
        /// this build was configured without something that the call needs
        NotCompiledIn = -174 => NOT_COMPILED_IN: Unsupported,
        /// the password is too long once it is converted for PKCS #12
        UnicodeSizeE = -175 => UNICODE_SIZE_E: InvalidArgument,
        /// the key is encrypted, and no callback is set to unlock it
        NoPassword = -176 => NO_PASSWORD: PermissionDenied,
        /// the certificate's other names do not fit the room for them
        AltNameE = -177 => ALT_NAME_E: BufferTooSmall,
        /// the signer of the OCSP reply is not authorized to give one
        BadOcspResponder = -178 => BAD_OCSP_RESPONDER: PermissionDenied,
        /// the revocation list has expired, or is not valid yet
        CrlCertDateErr = -179 => CRL_CERT_DATE_ERR: PermissionDenied,
        /// the AES-GCM tag does not match: the message was changed, or the key is wrong
        AesGcmAuthE = -180 => AES_GCM_AUTH_E: Corrupt,
        /// the AES-CCM tag does not match: the message was changed, or the key is wrong
        AesCcmAuthE = -181 => AES_CCM_AUTH_E: Corrupt,
        /// the asynchronous device could not be set up
        AsyncInitE = -182 => ASYNC_INIT_E: Other,
        /// zlib could not be set up to pack the data
        CompressInitE = -183 => COMPRESS_INIT_E: Other,
        /// zlib could not pack the data
        CompressE = -184 => COMPRESS_E: Other,
        /// zlib could not be set up to unpack the data
        DecompressInitE = -185 => DECOMPRESS_INIT_E: Other,
        /// zlib could not unpack the data
        DecompressE = -186 => DECOMPRESS_E: Corrupt,
        /// a buffer does not start on the boundary that the hardware needs
        BadAlignE = -187 => BAD_ALIGN_E: InvalidArgument,
        /// the certificate's issuer is not among the trusted ones that were loaded
        AsnNoSignerE = -188 => ASN_NO_SIGNER_E: PermissionDenied,
        /// the revocation list's signature does not match its issuer's key
        AsnCrlConfirmE = -189 => ASN_CRL_CONFIRM_E: Corrupt,
        /// the revocation list's issuer is not among the trusted ones that were loaded
        AsnCrlNoSignerE = -190 => ASN_CRL_NO_SIGNER_E: PermissionDenied,
        /// the OCSP reply's signature could not be verified
        AsnOcspConfirmE = -191 => ASN_OCSP_CONFIRM_E: Corrupt,
        /// the object is not set up for this call, or its steps are out of order
        BadStateE = -192 => BAD_STATE_E: InvalidState,
        /// the data does not end on a whole, correctly filled block
        BadPaddingE = -193 => BAD_PADDING_E: Corrupt,
        /// the attributes could not be written into the certificate request
        ReqAttributeE = -194 => REQ_ATTRIBUTE_E: Other,
        /// the PKCS #7 message is of another type than the call handles
        Pkcs7OidE = -195 => PKCS7_OID_E: Corrupt,
        /// the PKCS #7 message is not addressed to this key
        Pkcs7RecipE = -196 => PKCS7_RECIP_E: NotFound,
        /// the FIPS module refuses work, as after a failed self-test
        FipsNotAllowedE = -197 => FIPS_NOT_ALLOWED_E: InvalidState,
        /// the certificate has a name that its issuer may not vouch for
        AsnNameInvalidE = -198 => ASN_NAME_INVALID_E: PermissionDenied,
        /// the random generator has stopped working, and must be set up again
        RngFailureE = -199 => RNG_FAILURE_E: Io,
        /// the HMAC key is shorter than FIPS allows
        HmacMinKeylenE = -200 => HMAC_MIN_KEYLEN_E: InvalidArgument,
        /// the block that came out of the RSA operation is not padded correctly
        RsaPadE = -201 => RSA_PAD_E: Corrupt,
        /// no buffer was given, so the call only stored the size that it needs
        LengthOnlyE = -202 => LENGTH_ONLY_E: Warning,
        /// the FIPS module in memory does not have the hash that was built into it
        InCoreFipsE = -203 => IN_CORE_FIPS_E: Fatal,
        /// the FIPS self-test of AES gave a wrong result
        AesKatFipsE = -204 => AES_KAT_FIPS_E: Internal,
        /// the FIPS self-test of Triple DES gave a wrong result
        Des3KatFipsE = -205 => DES3_KAT_FIPS_E: Internal,
        /// the FIPS self-test of HMAC gave a wrong result
        HmacKatFipsE = -206 => HMAC_KAT_FIPS_E: Internal,
        /// the FIPS self-test of RSA gave a wrong result
        RsaKatFipsE = -207 => RSA_KAT_FIPS_E: Internal,
        /// the FIPS self-test of the random generator gave a wrong result
        DrbgKatFipsE = -208 => DRBG_KAT_FIPS_E: Internal,
        /// the running check on the random generator's output has failed
        DrbgContFipsE = -209 => DRBG_CONT_FIPS_E: Fatal,
        /// the FIPS self-test of AES-GCM gave a wrong result
        AesgcmKatFipsE = -210 => AESGCM_KAT_FIPS_E: Internal,
        /// the system would not give out a variable for each thread
        ThreadStoreKeyE = -211 => THREAD_STORE_KEY_E: Exhausted,
        /// this thread's own variable could not be written
        ThreadStoreSetE = -212 => THREAD_STORE_SET_E: Other,
        /// the tag does not match: the message was changed, or the key is wrong
        MacCmpFailedE = -213 => MAC_CMP_FAILED_E: Corrupt,
        /// the coordinates do not lie on the curve
        IsPointE = -214 => IS_POINT_E: InvalidArgument,
        /// the curve point is the identity, or has the wrong order
        EccInfE = -215 => ECC_INF_E: InvalidArgument,
        /// the private number is out of range, or does not give the public point
        EccPrivKeyE = -216 => ECC_PRIV_KEY_E: InvalidArgument,
        /// a coordinate or number is too large for the curve
        EccOutOfRangeE = -217 => ECC_OUT_OF_RANGE_E: InvalidArgument,
        /// an earlier step of the SRP exchange has been left out
        SrpCallOrderE = -218 => SRP_CALL_ORDER_E: InvalidState,
        /// the SRP peer did not show that it knows the password
        SrpVerifyE = -219 => SRP_VERIFY_E: PermissionDenied,
        /// one of the SRP exchange's temporary numbers is not allowed
        SrpBadKeyE = -220 => SRP_BAD_KEY_E: Corrupt,
        /// the certificate does not carry an identifier for its own key
        AsnNoSkid = -221 => ASN_NO_SKID: NotFound,
        /// the certificate does not carry an identifier for its issuer's key
        AsnNoAkid = -222 => ASN_NO_AKID: NotFound,
        /// the certificate does not say what its key is for
        AsnNoKeyusage = -223 => ASN_NO_KEYUSAGE: NotFound,
        /// the identifier of its own key could not be written into the certificate
        SkidE = -224 => SKID_E: Other,
        /// the identifier of the issuer's key could not be written into the certificate
        AkidE = -225 => AKID_E: Other,
        /// the stated purposes of the key are unknown or do not allow this
        KeyusageE = -226 => KEYUSAGE_E: InvalidArgument,
        /// the policies could not be written into the certificate, or are malformed
        CertpoliciesE = -227 => CERTPOLICIES_E: Other,
        /// the library could not start
        WcInitE = -228 => WC_INIT_E: Other,
        /// the signature does not match the data and the key
        SigVerifyE = -229 => SIG_VERIFY_E: Corrupt,
        /// the system refused an operation on a condition variable
        BadCondE = -230 => BAD_COND_E: Internal,
        /// this build lacks that kind of signature
        SigTypeE = -231 => SIG_TYPE_E: Unsupported,
        /// this build lacks that hash algorithm
        HashTypeE = -232 => HASH_TYPE_E: Unsupported,
        /// the build names a release of the FIPS module that does not exist
        FipsInvalidVerE = -233 => FIPS_INVALID_VER_E: Unsupported,
        /// the algorithm or this build cannot use a key of that length
        WcKeySizeE = -234 => WC_KEY_SIZE_E: InvalidArgument,
        /// the country in a new certificate must have two letters
        AsnCountrySizeE = -235 => ASN_COUNTRY_SIZE_E: InvalidArgument,
        /// the operation needs a random generator, and the key has been given none
        MissingRngE = -236 => MISSING_RNG_E: InvalidState,
        /// the certificate allows a longer chain beneath it than this build can count
        AsnPathlenSizeE = -237 => ASN_PATHLEN_SIZE_E: Unsupported,
        /// the chain is longer than one of its authorities allows
        AsnPathlenInvE = -238 => ASN_PATHLEN_INV_E: PermissionDenied,
        /// this build lacks that way of wrapping a key
        BadKeywrapAlgE = -239 => BAD_KEYWRAP_ALG_E: Unsupported,
        /// the wrapped key was changed, or the key that unwraps it is wrong
        BadKeywrapIvE = -240 => BAD_KEYWRAP_IV_E: Corrupt,
        /// the library could not shut down in good order
        WcCleanupE = -241 => WC_CLEANUP_E: Other,
        /// the FIPS self-test of cofactor ECDH gave a wrong result
        EccCdhKatFipsE = -242 => ECC_CDH_KAT_FIPS_E: Internal,
        /// the Diffie-Hellman public value is not a proper member of the group
        DhCheckPubE = -243 => DH_CHECK_PUB_E: InvalidArgument,
        /// the directory could not be opened
        BadPathError = -244 => BAD_PATH_ERROR: NotFound,
        /// the asynchronous device failed at its work
        AsyncOpE = -245 => ASYNC_OP_E: Io,
        /// the operation needs the public point, which this key lacks
        EccPrivateonlyE = -246 => ECC_PRIVATEONLY_E: InvalidState,
        /// one of the key's further purposes is unknown or wrong
        ExtkeyusageE = -247 => EXTKEYUSAGE_E: InvalidArgument,
        /// the cryptographic peripheral reported a fault
        WcHwE = -248 => WC_HW_E: Io,
        /// the cryptographic peripheral is in use
        WcHwWaitE = -249 => WC_HW_WAIT_E: Busy,
        /// the RSA-PSS salt does not fit beside the hash
        PssSaltlenE = -250 => PSS_SALTLEN_E: InvalidArgument,
        /// repeated tries gave no suitable prime for the key
        PrimeGenE = -251 => PRIME_GEN_E: Other,
        /// the ASN.1 data leaves a length open, which this build cannot read
        BerIndefE = -252 => BER_INDEF_E: Unsupported,
        /// the input is not a number that the RSA modulus allows
        RsaOutOfRangeE = -253 => RSA_OUT_OF_RANGE_E: InvalidArgument,
        /// the two halves of a test or new RSA-PSS key did not work together
        RsapssPatFipsE = -254 => RSAPSS_PAT_FIPS_E: Internal,
        /// the two halves of a test or new ECDSA key did not work together
        EcdsaPatFipsE = -255 => ECDSA_PAT_FIPS_E: Internal,
        /// the FIPS self-test of Diffie-Hellman gave a wrong result
        DhKatFipsE = -256 => DH_KAT_FIPS_E: Internal,
        /// the FIPS self-test of AES-CCM gave a wrong result
        AesccmKatFipsE = -257 => AESCCM_KAT_FIPS_E: Internal,
        /// the FIPS self-test of SHA-3 gave a wrong result
        Sha3KatFipsE = -258 => SHA3_KAT_FIPS_E: Internal,
        /// the FIPS self-test of ECDHE gave a wrong result
        EcdheKatFipsE = -259 => ECDHE_KAT_FIPS_E: Internal,
        /// this AES-GCM key or nonce has protected as much as it safely can
        AesGcmOverflowE = -260 => AES_GCM_OVERFLOW_E: Exhausted,
        /// this AES-CCM key or nonce has protected as much as it safely can
        AesCcmOverflowE = -261 => AES_CCM_OVERFLOW_E: Exhausted,
        /// the public and private halves of the RSA key do not work together
        RsaKeyPairE = -262 => RSA_KEY_PAIR_E: Corrupt,
        /// the Diffie-Hellman private value is out of range
        DhCheckPrivE = -263 => DH_CHECK_PRIV_E: InvalidArgument,
        /// a request to Linux's cryptography through AF_ALG failed
        WcAfalgSockE = -264 => WC_AFALG_SOCK_E: Io,
        /// a request to the kernel's cryptodev driver failed
        WcDevcryptoE = -265 => WC_DEVCRYPTO_E: Io,
        /// zlib could not be set up for the connection
        ZlibInitError = -266 => ZLIB_INIT_ERROR: Other,
        /// zlib could not pack a record
        ZlibCompressError = -267 => ZLIB_COMPRESS_ERROR: Other,
        /// zlib could not unpack a record
        ZlibDecompressError = -268 => ZLIB_DECOMPRESS_ERROR: Corrupt,
        /// nobody has signed the PKCS #7 message
        Pkcs7NoSignerE = -269 => PKCS7_NO_SIGNER_E: PermissionDenied,
        /// the PKCS #7 message is not complete; call again with its next part
        WcPkcs7WantReadE = -270 => WC_PKCS7_WANT_READ_E: Pending,
        /// the device's callback declines the work, so that the library does it itself
        CryptocbUnavailable = -271 => CRYPTOCB_UNAVAILABLE: Unsupported,
        /// the PKCS #7 message was parsed, but nothing was at hand to verify it with
        Pkcs7SigneedsCheck = -272 => PKCS7_SIGNEEDS_CHECK: Other,
        /// the RSA-PSS block does not show where its salt starts
        PssSaltlenRecoverE = -273 => PSS_SALTLEN_RECOVER_E: Corrupt,
        /// the message is longer than ChaCha20-Poly1305 can protect
        ChachaPolyOverflow = -274 => CHACHA_POLY_OVERFLOW: Exhausted,
        /// the certificate vouches for itself, and is not among the trusted ones
        AsnSelfSignedE = -275 => ASN_SELF_SIGNED_E: PermissionDenied,
        /// the secret that came out of SAKKE does not check out
        SakkeVerifyFailE = -276 => SAKKE_VERIFY_FAIL_E: Corrupt,
        /// the cipher must be given its nonce first
        MissingIv = -277 => MISSING_IV: InvalidState,
        /// the cipher or signer must be given its key first
        MissingKey = -278 => MISSING_KEY: InvalidState,
        /// the algorithm cannot take that many bytes, as CBC needs whole blocks
        BadLengthE = -279 => BAD_LENGTH_E: InvalidArgument,
        /// the FIPS self-test of ECDSA gave a wrong result
        EcdsaKatFipsE = -280 => ECDSA_KAT_FIPS_E: Internal,
        /// the two halves of a test or new RSA key did not work together
        RsaPatFipsE = -281 => RSA_PAT_FIPS_E: Internal,
        /// the FIPS self-test of TLS 1.2's key derivation gave a wrong result
        KdfTls12KatFipsE = -282 => KDF_TLS12_KAT_FIPS_E: Internal,
        /// the FIPS self-test of TLS 1.3's key derivation gave a wrong result
        KdfTls13KatFipsE = -283 => KDF_TLS13_KAT_FIPS_E: Internal,
        /// the FIPS self-test of SSH's key derivation gave a wrong result
        KdfSshKatFipsE = -284 => KDF_SSH_KAT_FIPS_E: Internal,
        /// the two halves of a test or new Diffie-Hellman key did not work together
        DhePctE = -285 => DHE_PCT_E: Internal,
        /// the two halves of a test or new elliptic curve key did not work together
        EccPctE = -286 => ECC_PCT_E: Internal,
        /// the FIPS module gives out secrets only after PRIVATE_KEY_UNLOCK
        FipsPrivateKeyLockedE = -287 => FIPS_PRIVATE_KEY_LOCKED_E: PermissionDenied,
        /// a TLS callback declines the work, so that the library does it itself
        ProtocolcbUnavailable = -288 => PROTOCOLCB_UNAVAILABLE: Unsupported,
        /// the AES-SIV tag does not match: the message was changed, or the key is wrong
        AesSivAuthE = -289 => AES_SIV_AUTH_E: Corrupt,
        /// the operation needs a cryptographic device, and none is chosen
        NoValidDevid = -290 => NO_VALID_DEVID: NoDevice,
        /// reading or writing failed
        IoFailedE = -291 => IO_FAILED_E: Io,
        /// a function of the operating system or the C library failed
        SyslibFailedE = -292 => SYSLIB_FAILED_E: Other,
        /// a callback's way to say that the pre-shared key stays in the hardware
        UseHwPsk = -293 => USE_HW_PSK: Other,
        /// the source of entropy gave the same value too many times in a row
        EntropyRtE = -294 => ENTROPY_RT_E: Io,
        /// the source of entropy gave one value too often
        EntropyAptE = -295 => ENTROPY_APT_E: Io,
        /// the ASN.1 elements are nested too deeply, or do not close properly
        AsnDepthE = -296 => ASN_DEPTH_E: Corrupt,
        /// an ASN.1 element claims a size that does not fit the data
        AsnLenE = -297 => ASN_LEN_E: Corrupt,
        /// the SM4-GCM tag does not match: the message was changed, or the key is wrong
        Sm4GcmAuthE = -298 => SM4_GCM_AUTH_E: Corrupt,
        /// the SM4-CCM tag does not match: the message was changed, or the key is wrong
        Sm4CcmAuthE = -299 => SM4_CCM_AUTH_E: Corrupt,
        /// waiting for a lock might never have ended; the call may be made again
        DeadlockAvertedE = -1000 => DEADLOCK_AVERTED_E: Busy,
        /// the Ascon tag does not match: the message was changed, or the key is wrong
        AsconAuthE = -1001 => ASCON_AUTH_E: Corrupt,
        /// the processor's vector instructions may not be used just now
        WcAccelInhibitE = -1002 => WC_ACCEL_INHIBIT_E: Busy,
        /// the position is beyond the end of the list
        BadIndexE = -1003 => BAD_INDEX_E: InvalidArgument,
        /// a signal arrived before the call could finish
        InterruptedE = -1004 => INTERRUPTED_E: Interrupted,
        /// the ML-KEM private key disagrees with the public key that it holds
        MlkemPubHashE = -1005 => MLKEM_PUB_HASH_E: Corrupt,
        /// something else is using the object
        BusyE = -1006 => BUSY_E: Busy,
        /// the work has been done before, or by another thread
        AlreadyE = -1007 => ALREADY_E: AlreadyExists,
        /// a counter has used up its numbers
        SeqOverflowE = -1008 => SEQ_OVERFLOW_E: Exhausted,
        /// reserved for a failure to set up the chip's fingerprint
        PufInitE = -1009 => PUF_INIT_E: Other,
        /// the memory that holds the chip's fingerprint could not be sampled
        PufReadE = -1010 => PUF_READ_E: Io,
        /// the helper data for the chip's fingerprint could not be produced
        PufEnrollE = -1011 => PUF_ENROLL_E: Other,
        /// the chip's fingerprint could not be recovered from its helper data
        PufReconstructE = -1012 => PUF_RECONSTRUCT_E: Corrupt,
        /// the chip's fingerprint did not yield a key
        PufDeriveKeyE = -1013 => PUF_DERIVE_KEY_E: Other,
        /// the chip's fingerprint did not yield an identifier
        PufIdentityE = -1014 => PUF_IDENTITY_E: Other,
        /// the two halves of a test or new ML-KEM key did not work together
        MlKemPctE = -1015 => ML_KEM_PCT_E: Internal,
        /// the two halves of a test or new ML-DSA key did not work together
        MlDsaPctE = -1016 => ML_DSA_PCT_E: Internal,
        /// the FIPS self-test of the SHA-512 random generator gave a wrong result
        DrbgSha512KatFipsE = -1017 => DRBG_SHA512_KAT_FIPS_E: Internal,
        /// the FIPS self-test of SLH-DSA gave a wrong result
        SlhDsaKatFipsE = -1018 => SLH_DSA_KAT_FIPS_E: Internal,
        /// the timestamp does not check out, or answers another request
        TspVerifyE = -1019 => TSP_VERIFY_E: Corrupt,
        /// the two halves of a test or new SLH-DSA key did not work together
        SlhDsaPctE = -1020 => SLH_DSA_PCT_E: Internal,
        /// the FIPS self-test of CMAC gave a wrong result
        CmacKatFipsE = -1021 => CMAC_KAT_FIPS_E: Internal,
        /// the FIPS self-test of SHAKE gave a wrong result
        ShakeKatFipsE = -1022 => SHAKE_KAT_FIPS_E: Internal,
        /// the two halves of a test or new Diffie-Hellman key did not work together
        DhPctE = -1023 => DH_PCT_E: Internal,
        /// the FIPS self-test of AES key wrap gave a wrong result
        AesKwKatFipsE = -1024 => AES_KW_KAT_FIPS_E: Internal,
        /// the FIPS module does not offer this function; use its approved form
        FipsWrongApiE = -1025 => FIPS_WRONG_API_E: Unsupported,
        /// the KMAC key is shorter than FIPS allows
        KmacMinKeylenE = -1026 => KMAC_MIN_KEYLEN_E: InvalidArgument,
        /// FIPS does not allow an argument to have that value
        FipsBadValueE = -1027 => FIPS_BAD_VALUE_E: InvalidArgument,
        /// the work is done, but in a way that does not count as FIPS
        FipsUnapprovedE = -1028 => FIPS_UNAPPROVED_E: Warning,
        /// no shared object of this kind has been set up to fall back on
        NoDefaultFoundE = -1029 => NO_DEFAULT_FOUND_E: NotFound,
        /// the object, such as a random generator, cannot serve yet; it may later
        NotReadyE = -1030 => NOT_READY_E: Busy,
        /// the caller must take the object's lock first
        ObjectNotLockedE = -1031 => OBJECT_NOT_LOCKED_E: InvalidState,
        /// this kind of object cannot do that
        WrongTypeObjectE = -1032 => WRONG_TYPE_OBJECT_E: InvalidArgument,
        /// the object is out of service until it has been repaired
        NeedsRecoveryE = -1033 => NEEDS_RECOVERY_E: InvalidState,
        /// the object is not in a condition that allows the call
        UnexpectedStateE = -1034 => UNEXPECTED_STATE_E: InvalidState,
        /// repeat the call once the transport has something to receive
        WolfsslErrorWantRead = 2 => WOLFSSL_ERROR_WANT_READ: Pending,
        /// repeat the call, with the same data, once the transport can send
        WolfsslErrorWantWrite = 3 => WOLFSSL_ERROR_WANT_WRITE: Pending,
        /// the certificate callback has no answer yet; repeat the call
        WolfsslErrorWantX509Lookup = 4 => WOLFSSL_ERROR_WANT_X509_LOOKUP: Pending,
        /// the transport failed or was closed, or the handshake could not go on
        WolfsslErrorSyscall = 5 => WOLFSSL_ERROR_SYSCALL: Io,
        /// the peer has finished sending, and closed the connection in good order
        WolfsslErrorZeroReturn = 6 => WOLFSSL_ERROR_ZERO_RETURN: Disconnected,
        /// the transport is still connecting; repeat the call
        WolfsslErrorWantConnect = 7 => WOLFSSL_ERROR_WANT_CONNECT: Pending,
        /// the transport is still waiting for a client; repeat the call
        WolfsslErrorWantAccept = 8 => WOLFSSL_ERROR_WANT_ACCEPT: Pending,
    }
}
