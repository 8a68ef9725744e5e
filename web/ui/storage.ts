/** Both are undefined where site data is blocked. */
export const [tabStorage, browserStorage] = storages();

function storages(): [tab?: Storage, browser?: Storage] {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}
