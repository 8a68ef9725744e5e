// Finding an ended job's results in any stored format, and sending them.
import contentDisposition from "content-disposition";
import pMap from "p-map";
import { withJob, type ApiServices } from "../../shared/api/app.ts";
import { ApiError } from "../../shared/api/problem.ts";
import { MEDIA_TYPES } from "../../shared/io/results/formats.ts";
import { RESULT_FORMATS, type ResultFormat } from "../../shared/io/types.ts";
import { noteFailure, SERVING } from "../../shared/jobs/failures.ts";
import { decodeChunk, decodeIndex, decodePart } from "../../shared/jobs/frames.ts";
import {
  findJob,
  resultFile,
  type JobServices,
  type StoredJob,
} from "../../shared/jobs/job-state.ts";
import { keys } from "../../shared/jobs/keys.ts";
import type { FileList, JobRecord, Plan } from "../../shared/jobs/model.ts";
import { DamagedError, requireDocument, requireObject } from "../../shared/jobs/objects.ts";
import type { Download, ObjectStore, Piece } from "../../shared/jobs/ports.ts";
import { hasResults } from "../../shared/jobs/states.ts";
import { decodeOld, format1File, format1Pages } from "./earlier-formats.ts";
import type { Pages } from "./pages.ts";

const LINK_SECONDS = 900;
const STEM_LENGTH = 60;

/** Runs `use` on a job that has results. Damage that it meets is noted, so a retry may rebuild them. */
export function withResults<T>(
  services: JobServices,
  id: string,
  use: (job: StoredJob) => Promise<T>,
): Promise<T> {
  return withJob(services, id, (job) => {
    const { outcome, damage } = job;
    if (!outcome) throw new ApiError("not_ready", "the job has not ended; poll it until it has");
    if (!hasResults(outcome)) {
      const detail = `the job ended in the state ${outcome.state}, with no results`;
      throw damage ?? new ApiError("no_results", detail);
    }
    return use(job).catch(async (error: unknown) => {
      // If a delete or a rebuild has removed the objects meanwhile, the attempt is no longer this one.
      if (error instanceof DamagedError && (await findJob(services, id))?.attempt === job.attempt) {
        await noteFailure(services, job, SERVING, error);
      }
      throw error;
    });
  });
}

export function fileOf(
  services: JobServices,
  job: StoredJob,
  format: ResultFormat,
): Promise<Piece> {
  const seals = job.outcome?.results?.seals;
  if (!seals) return format1File(services.store, job.jobId, format);
  if (format in seals) return resultFile(services, job, format);
  const written = RESULT_FORMATS.filter((each) => each in seals).join(", ");
  const detail = `the job was asked to write only ${written}; submit it again for ${format}`;
  return Promise.reject(new ApiError("format_not_written", detail));
}

export async function pagesOf(store: ObjectStore, { jobId, outcome }: StoredJob): Promise<Pages> {
  if (!outcome?.results) return format1Pages(store, jobId);
  const ref = { jobId, run: outcome.results.run, format: outcome.results.format ?? 2 };
  const [{ operation, groups }, { files }] = await Promise.all([
    requireDocument<Plan>(store, keys.plan(ref)),
    requireDocument<FileList>(store, keys.files(ref)),
  ]);
  const chunks = groups.flat().map((chunk) => ({
    ...chunk,
    chunkKey: keys.chunk(ref, chunk.name),
    minimaKey: keys.minima(ref, chunk.offset),
  }));
  const indexKeys = groups.map((_, group) => keys.index(ref, group));
  const indexes: Pages["indexes"] = () =>
    pMap(indexKeys, async (key) => decodeIndex(key, await requireObject(store, key)), {
      concurrency: 64,
    });
  return { operation, files, chunks, indexes, decode: ref.format === 2 ? decodeOld : decode };
}

const decode: Pages["decode"] = ({ chunkKey, minimaKey }, [words, minima]) => [
  decodeChunk(chunkKey, words),
  decodePart(minimaKey, minima),
];

export async function sendResults(
  services: ApiServices,
  job: StoredJob,
  { format, redirect }: { format: ResultFormat; redirect: boolean },
  requestUrl: string,
): Promise<Response> {
  const { store, links, limits, now } = services;
  const { key, size } = await fileOf(services, job, format);
  const download = downloadOf(job.record, format);
  if (redirect && size <= limits.responseBytes) {
    const headers = {
      "content-type": download.contentType,
      "content-disposition": download.contentDisposition,
    };
    return new Response(new Uint8Array(await requireObject(store, key)), { headers });
  }
  const url = new URL(await links.download(key, download, LINK_SECONDS), requestUrl).href;
  if (redirect) return new Response(null, { status: 303, headers: { location: url } });
  return Response.json({ url, expiresAt: new Date(now() + LINK_SECONDS * 1000).toISOString() });
}

/** The job's name is the user's text, so only its letters and digits reach the file name. */
function downloadOf({ id, name }: JobRecord, format: ResultFormat): Download {
  const words = name.replace(/\.\w+$/, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["cubeq"];
  const stem = [...words.join("-")].slice(0, STEM_LENGTH).join("");
  const fileName = `${stem}-results.${format}`;
  // The library's own fallback keeps Latin-1, which is not safe in every header on the way.
  const header = contentDisposition(fileName, { fallback: fileName.replace(/[^\w.-]/gu, "_") });
  return { jobId: id, format, contentType: MEDIA_TYPES[format], contentDisposition: header };
}
