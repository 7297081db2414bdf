//! An OpenCL wrapper's code type: none for 0, and otherwise an error with its name.

use retcode::{Error, Kind, catalog::OpenCl};

type ClError = Error<OpenCl>;

#[test]
fn zero_is_none_at_no_cost_in_size() {
    assert_eq!(ClError::new(0), None);
    assert_eq!(size_of::<Option<ClError>>(), size_of::<i32>());
}

#[test]
fn any_other_code_is_an_error_with_its_name() {
    for (code, name) in [
        (-1, "CL_DEVICE_NOT_FOUND"),
        (-11, "CL_BUILD_PROGRAM_FAILURE"),
        (-30, "CL_INVALID_VALUE"),
        (-72, "CL_MAX_SIZE_RESTRICTION_EXCEEDED"),
        (-1000, "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR"),
    ] {
        let error = ClError::new(code).unwrap();
        assert_eq!((error.code(), error.name()), (code, Some(name)));
        assert_eq!(error.to_string(), format!("{name} (opencl:{code})"));
    }
}

#[test]
fn an_unlisted_code_is_an_error_too() {
    for code in [i32::MIN, -9999, -73, -29, -20, 1, i32::MAX] {
        let error = ClError::new(code).unwrap();
        assert_eq!(
            (error.code(), error.name(), error.kind()),
            (code, None, Kind::Unlisted)
        );
        assert_eq!(error.to_string(), format!("unlisted code (opencl:{code})"));
    }
}
