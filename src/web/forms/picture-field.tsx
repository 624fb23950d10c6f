import "./forms.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { call, messageOf } from "../api.ts";
import { pictureAddress } from "../ui/emblem.ts";
import { FileButton } from "../ui/file-button.tsx";
import { Alert } from "../ui/page.tsx";
import { sent } from "../ui/sent-file.ts";
import type { NameFieldProps } from "./icon-field.tsx";

const PHOTO_PIXELS = 512;

/** Drawing it afresh makes a phone's photo small, and drops where and when it was taken. */
async function shrunk(file: File, longest: number): Promise<File> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a JPEG or a PNG.`);
  });
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext("2d");
  if (context) {
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 })], file.name);
}

/** Its value is the id of a picture on the server. `longest` is in pixels. */
export function PictureField({
  label,
  value,
  longest = PHOTO_PIXELS,
  onChange,
}: NameFieldProps & { longest?: number }): ReactNode {
  const [status, setStatus] = useState<{ isBusy?: boolean; error?: string }>({});
  // The rest of the form may be changed while the picture is on its way.
  const latest = useRef(onChange);
  useEffect(() => {
    latest.current = onChange;
  });
  async function upload(file: File): Promise<void> {
    setStatus({ isBusy: true });
    try {
      const { id } = await call<{ id: string }>("POST", "pictures", await sent(await shrunk(file, longest)));
      latest.current(id);
      setStatus({});
    } catch (cause) {
      setStatus({ error: messageOf(cause) });
    }
  }
  return (
    <fieldset className="form-field" aria-label={label} aria-busy={status.isBusy}>
      <span>{label}</span>
      <div className="row">
        {value && <img className="picture-preview" src={pictureAddress(value)} alt="" />}
        <FileButton
          label={status.isBusy ? "Sending…" : value ? "Change" : "Add a picture"}
          accept="image/*"
          onFile={upload}
        />
        {value && (
          <button type="button" className="button quiet" onClick={() => onChange(undefined)}>
            Remove
          </button>
        )}
      </div>
      <Alert>{status.error}</Alert>
    </fieldset>
  );
}
