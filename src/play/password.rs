//! Hashing passwords with Argon2id, which takes tens of milliseconds and 19 MiB on purpose.

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::{Error, try_generate_salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};

/// glibc keeps freed blocks of up to 32 MiB for reuse, which came to gigabytes after a rush of
/// logins. A larger one goes back to the system, and its untouched part costs nothing.
const RESERVED: usize = (33 << 20) / Block::SIZE;

fn digest(password: &str, salt: &Salt, params: Params) -> Result<Output, Error> {
    let mut memory = Vec::with_capacity(RESERVED.max(params.block_count()));
    memory.resize(params.block_count(), Block::default());
    let mut bytes = [0; Params::DEFAULT_OUTPUT_LEN];
    Argon2::from(params).hash_password_into_with_memory(
        password.as_bytes(),
        salt,
        &mut bytes,
        memory,
    )?;
    Ok(Output::new(&bytes)?)
}

/// The hash, with its salt and its costs.
pub fn hash(password: &str) -> Result<String, Error> {
    let (salt, params) =
        (Salt::new(&try_generate_salt().map_err(|_| Error::Internal)?)?, Params::default());
    let hash = PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: ParamsString::try_from(&params)?,
        hash: Some(digest(password, &salt, params)?),
        salt: Some(salt),
    };
    Ok(hash.to_string())
}

pub fn is_right(password: &str, hash: &str) -> bool {
    let matches = |stored: PasswordHash| {
        // A file could ask for more memory than the machine has.
        let params = Params::try_from(&stored)
            .ok()
            .filter(|it| it.m_cost() <= 1 << 18 && it.t_cost() <= 16)?;
        // Outputs are compared in constant time.
        Some(digest(password, &stored.salt?, params).ok()? == stored.hash?)
    };
    PasswordHash::new(hash).ok().and_then(matches).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use argon2::PasswordVerifier;

    use super::*;

    #[test]
    fn a_hash_is_a_standard_one_and_has_its_own_salt() {
        let stored = hash("pässword").unwrap();
        assert!(Argon2::default().verify_password("pässword".as_bytes(), stored.as_str()).is_ok());
        assert!(
            is_right("pässword", &stored)
                && !is_right("password", &stored)
                && !is_right("", "nonsense")
        );
        assert_ne!(stored, hash("pässword").unwrap());
    }
}
