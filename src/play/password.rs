//! Hashing passwords with Argon2id, which takes tens of milliseconds and 19 MiB on purpose.

use std::collections::BTreeSet;

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::{Error, try_generate_salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use unicode_normalization::UnicodeNormalization;

/// How much memory is allocated for one hash, in Argon2 blocks. It is 33 MiB, more than is needed.
///
/// glibc holds on to freed allocations of up to 32 MiB, which adds up to gigabytes when many
/// players log in at once. A larger allocation goes back to the system, and its unused part costs
/// nothing.
const RESERVED_BLOCKS: usize = (33 << 20) / Block::SIZE;

/// The most memory that a stored hash may ask for, in KiB. It is 256 MiB.
const MAX_MEMORY_COST: u32 = 1 << 18;

/// The most passes over that memory that a stored hash may ask for.
const MAX_TIME_COST: u32 = 16;

/// Hashes a password with a new random salt. The text that is returned includes the salt and costs.
pub fn hash(password: &str) -> Result<String, Error> {
    let salt_bytes = try_generate_salt().map_err(|_| Error::Internal)?;
    let salt = Salt::new(&salt_bytes)?;
    let params = Params::default();
    let hash = PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: ParamsString::try_from(&params)?,
        hash: Some(digest(&password.nfc().collect::<String>(), &salt, params)?),
        salt: Some(salt),
    };
    Ok(hash.to_string())
}

/// Returns true if two passwords count as the same, as when a new one is typed twice.
pub fn is_same_password(first: &str, second: &str) -> bool {
    first.nfc().eq(second.nfc())
}

/// Takes as long as [`verify`] does to refuse `password`.
pub fn verify_against_nothing(password: &str) {
    for form in encodings(password) {
        _ = hash(&form);
    }
}

/// Returns each way in which a keyboard may have encoded the accents in `password`. New hashes are
/// of the composed form, but the first release hashed whatever was typed.
fn encodings(password: &str) -> BTreeSet<String> {
    [password.nfc().collect(), password.nfd().collect(), password.into()].into()
}

/// Returns true if `password` matches `stored_hash`. A malformed hash matches no password.
pub fn verify(password: &str, stored_hash: &str) -> bool {
    let Ok(stored) = PasswordHash::new(stored_hash) else { return false };
    let Ok(params) = Params::try_from(&stored) else { return false };
    let (Some(salt), Some(expected)) = (stored.salt, stored.hash) else { return false };

    // The costs come from a file, which could ask for more memory than the machine has.
    if params.m_cost() > MAX_MEMORY_COST || params.t_cost() > MAX_TIME_COST {
        return false;
    }
    // `Output` compares in constant time.
    let matches = |form: &String| digest(form, &salt, params.clone()) == Ok(expected);
    encodings(password).iter().any(matches)
}

/// Runs Argon2 itself, in memory that is allocated here.
fn digest(password: &str, salt: &Salt, params: Params) -> Result<Output, Error> {
    let mut memory = Vec::with_capacity(RESERVED_BLOCKS.max(params.block_count()));
    memory.resize(params.block_count(), Block::default());

    let mut bytes = [0; Params::DEFAULT_OUTPUT_LEN];
    let argon2 = Argon2::from(params);
    argon2.hash_password_into_with_memory(password.as_bytes(), salt, &mut bytes, memory)?;
    Ok(Output::new(&bytes)?)
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn a_hash_is_standard_argon2_with_a_new_salt_each_time() {
        let stored = hash("pässword").unwrap();
        assert!(Argon2::default().verify_password("pässword".as_bytes(), stored.as_str()).is_ok());

        assert!(verify("pässword", &stored));
        assert!(!verify("password", &stored));
        assert!(!verify("", "nonsense"));

        assert_ne!(stored, hash("pässword").unwrap());
    }

    #[test]
    fn a_password_matches_however_its_accents_are_encoded() {
        let composed = "p\u{e4}ss";
        let decomposed = "pa\u{308}ss";
        assert!(verify(composed, &hash(decomposed).unwrap()));
        assert!(verify(decomposed, &hash(composed).unwrap()));

        let from_first_release = Argon2::default().hash_password(decomposed.as_bytes()).unwrap();
        assert!(verify(composed, &from_first_release.to_string()));
    }
}
