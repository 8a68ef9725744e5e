import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resubmit } from "./draft.ts";
import type { PickedFile } from "./picked-file.ts";

/** Those that Windows saves in, by their labels. The API takes more. */
const ENCODINGS = {
  cp949: "Korean (CP949)",
  gbk: "Simplified Chinese (GBK)",
  big5: "Traditional Chinese (Big5)",
  shift_jis: "Japanese (Shift JIS)",
  "windows-1250": "Central European (1250)",
  "windows-1251": "Cyrillic (1251)",
  ibm866: "Cyrillic, names in zips (866)",
  "windows-1252": "Western European (1252)",
  "utf-16le": "UTF-16 little-endian",
  "utf-16be": "UTF-16 big-endian",
};

interface EncodingFieldProps {
  readonly value: string | undefined;
  readonly onChange: (encoding: string | undefined) => void;
}

export function EncodingField({ value, onChange }: EncodingFieldProps): VNode {
  return (
    <label class="field">
      Encoding
      <select
        value={value ?? ""}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        <option value="">UTF-8</option>
        {Object.entries(ENCODINGS).map(([label, name]) => (
          <option value={label}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** For files that were refused for their encoding. Without them, as after a reload, it leads to the form. */
export function EncodingChoice({ files }: { files: readonly PickedFile[] | undefined }): VNode {
  const [encoding, setEncoding] = useState<string>();
  if (files === undefined) {
    return (
      <p>
        Send the files again from <a href="#/">the form</a>, and choose their encoding there.
      </p>
    );
  }
  return (
    <div class="encoding-choice" role="group" aria-label="Send again in another encoding">
      <EncodingField value={encoding} onChange={setEncoding} />
      <button type="button" class="button" onClick={() => void resubmit(files, { encoding })}>
        Send again
      </button>
    </div>
  );
}
