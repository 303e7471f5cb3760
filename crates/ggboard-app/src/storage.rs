//! Bytes kept under keys in IndexedDB, which both pages share.
//!
//! Private windows, full disks and blocked cookies all make storage fail, so every call returns a `Result`.

use std::cell::RefCell;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbObjectStore, IdbTransaction, IdbTransactionMode};

/// The key under which the editor leaves a one-file board for the play page.
pub const PLAY_BOARD: &str = "play-board";

const DATABASE: &str = "ggboard";
const STORE: &str = "files";

thread_local! {
    /// The opening of the database. All calls wait on this one promise, so they run in the order
    /// in which they were made.
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// The transactions of [`write_if`] that are still waiting to see their key.
    static LOOKING: RefCell<Vec<IdbTransaction>> = const { RefCell::new(Vec::new()) };
}

/// Why storage could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The browser has no room left for this site.
    Full,
    /// The browser refuses storage, or it failed.
    Unavailable,
}

impl From<JsValue> for Error {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<DomException>() {
            Some(exception) if exception.name() == "QuotaExceededError" => Self::Full,
            _ => Self::Unavailable,
        }
    }
}

/// The bytes under `key`, if any.
pub async fn get(key: &str) -> Result<Option<Vec<u8>>, Error> {
    let (transaction, store) = begin(IdbTransactionMode::Readonly).await?;
    let request = store.get(&key.into())?;
    finished(&transaction).await?;
    Ok(request.result()?.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
}

/// Every key that holds something.
pub async fn keys() -> Result<Vec<String>, Error> {
    let (transaction, store) = begin(IdbTransactionMode::Readonly).await?;
    let request = store.get_all_keys()?;
    finished(&transaction).await?;
    Ok(request.result()?.unchecked_into::<js_sys::Array>().iter().filter_map(|key| key.as_string()).collect())
}

/// Stores `bytes` under `key`. After an error the key holds what it held before.
pub async fn put(key: &str, bytes: &[u8]) -> Result<(), Error> {
    write(&[(key, Some(bytes))]).await
}

/// Forgets `key`.
pub async fn remove(key: &str) -> Result<(), Error> {
    write(&[(key, None)]).await
}

/// Stores (`Some`) and forgets (`None`) several keys: all of them, or after an error none.
pub async fn write(changes: &[(&str, Option<&[u8]>)]) -> Result<(), Error> {
    let (transaction, store) = begin(IdbTransactionMode::Readwrite).await?;
    commit(&transaction, &store, changes).await
}

/// Likewise, if `key` still holds `expected`: no other tab can come between. Says whether it did.
pub async fn write_if(
    key: &str,
    expected: Option<&[u8]>,
    changes: &[(&str, Option<&[u8]>)],
) -> Result<bool, Error> {
    let (transaction, store) = begin(IdbTransactionMode::Readwrite).await?;
    let request = store.get(&key.into())?;
    let answer = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    LOOKING.with_borrow_mut(|looking| looking.push(transaction.clone()));
    let answer = JsFuture::from(answer).await;
    LOOKING.with_borrow_mut(|looking| looking.retain(|other| *other != transaction));
    answer?;
    if request.result()?.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).as_deref() != expected {
        return Ok(false);
    }
    commit(&transaction, &store, changes).await.map(|()| true)
}

/// Has every [`write_if`] that is still looking fail. In a page that is closing it would never hear, and no later
/// write would get its turn.
pub fn stop_looking() {
    LOOKING.take().iter().for_each(|transaction| _ = transaction.abort());
}

async fn commit(
    transaction: &IdbTransaction,
    store: &IdbObjectStore,
    changes: &[(&str, Option<&[u8]>)],
) -> Result<(), Error> {
    for &(key, bytes) in changes {
        let request = match bytes {
            Some(bytes) => store.put_with_key(&Uint8Array::from(bytes), &key.into()),
            None => store.delete(&key.into()),
        };
        if let Err(error) = request {
            // Aborting fails only when the transaction has already been given up.
            let _ = transaction.abort();
            return Err(error.into());
        }
    }
    // Unasked, a transaction commits only once the page has heard of each request's success, which a
    // page that is closing never does. Where the call is missing, that is what still happens.
    #[expect(deprecated, reason = "web-sys marks it so, though it is standard IndexedDB 3")]
    let _ = transaction.commit();
    finished(transaction).await
}

async fn begin(mode: IdbTransactionMode) -> Result<(IdbTransaction, IdbObjectStore), Error> {
    // Safari drops the connection of a suspended page, so a failure is worth one fresh connection.
    let mut fresh = false;
    loop {
        let opening = OPENING.with_borrow_mut(|opening| opening.get_or_insert_with(open).clone());
        let begun = JsFuture::from(opening).await.and_then(|database| {
            let database: IdbDatabase = database.unchecked_into();
            let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
            let store = transaction.object_store(STORE)?;
            Ok((transaction, store))
        });
        if begun.is_err() {
            OPENING.set(None);
        }
        if begun.is_ok() || fresh {
            return Ok(begun?);
        }
        fresh = true;
    }
}

fn open() -> Promise {
    let request = web_sys::window()
        .and_then(|window| window.indexed_db().ok().flatten())
        .and_then(|factory| factory.open_with_u32(DATABASE, 1).ok());
    let Some(request) = request else { return Promise::reject(&JsValue::NULL) };

    let upgraded = request.clone();
    let create_store = Closure::once_into_js(move || {
        // Without the store every transaction fails, which is where the caller hears of it.
        let _ =
            upgraded.result().and_then(|it| it.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create_store.unchecked_ref()));

    Promise::new(&mut |resolve, reject| {
        let opened = request.clone();
        let succeed = Closure::once_into_js(move || {
            drop(resolve.call1(&JsValue::NULL, &opened.result().unwrap_or_default()))
        });
        request.set_onsuccess(Some(succeed.unchecked_ref()));
        request.set_onerror(Some(&reject));
        request.set_onblocked(Some(&reject));
    })
}

/// Waits for the whole transaction: a full disk shows only here, after every request has succeeded.
async fn finished(transaction: &IdbTransaction) -> Result<(), Error> {
    let end = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    match JsFuture::from(end).await {
        Ok(_) => Ok(()),
        Err(_) => Err(JsValue::from(transaction.error()).into()),
    }
}
