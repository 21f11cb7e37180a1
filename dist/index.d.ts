type Action = "create" | "update" | "replace" | "delete" | "import" | "move" | "forget";
type Impact = "none" | "restart" | "replace" | "destroy";
type Risk = "creates-app" | "creates-service" | "starts-empty" | "exposes" | "grants-access" | "shrinks" | "overwrites-secret";
export interface Field {
	path: string;
	before?: unknown;
	after?: unknown;
	/** The new value is known only after the apply. */
	unknown?: true;
	/** One value or both are withheld: a secret, a file's content, or text that is not in the repository. */
	hidden?: true;
	/** The live value was changed outside flyplan, and this change undoes that. */
	drift?: true;
	forces_replacement?: true;
}
export interface Change {
	unit: string;
	/** Opaque, and stable between runs. Several changes can share one. */
	address: string;
	/** For people, as in "group web". */
	title: string;
	count: number;
	action: Action;
	impact: Impact;
	fields: Field[];
	risks?: Risk[];
	notes?: string[];
}
export interface Notice {
	unit?: string;
	address?: string;
	message: string;
	file?: string;
	line?: number;
}
export interface Plan {
	format: 1;
	changes: Change[];
	/** What is live, is not declared, and is left alone. */
	unmanaged: Notice[];
	/** What could not be read. A plan with any of these is incomplete. */
	unknown: Notice[];
	warnings: Notice[];
}
export type Result = "unchanged" | "planned" | "applied" | "held" | "superseded" | "failed";
/** Each option mirrors the Action's input of the same name. */
export interface Options {
	/** Where `config` is looked for. By default the process's working directory. */
	cwd?: string;
	config?: string;
	only?: string[];
	vars?: Record<string, string>;
	app?: string;
	image?: string;
	/** The app whose verified image of the same source is deployed. */
	imageFrom?: string;
	/** Extra environment variables for the app. */
	env?: Record<string, string>;
	/** Names of variables in `processEnv` whose values become the app's secrets. */
	secrets?: string[];
	/** The folder that a build sends, from `cwd`. */
	context?: string;
	/** The Dockerfile to build, from `cwd`. */
	dockerfile?: string;
	/** URLs that must answer after the rollout. */
	verify?: string[];
	buildArgs?: Record<string, string>;
	buildSecrets?: Record<string, string>;
	rebuild?: boolean;
	flyctlVersion?: string;
	flyToken?: string;
	coolifyUrl?: string;
	coolifyToken?: string;
	/** Where tokens, secrets and proxies are read from. By default `process.env`. */
	processEnv?: Record<string, string | undefined>;
	/** Stops new work and releases leases. */
	signal?: AbortSignal;
	/** Receives progress, a line at a time, with secrets redacted. */
	log?: (line: string) => void;
}
export interface ApplyOptions extends Options {
	/** How long the first machine of each group is watched, in milliseconds. */
	settleMs?: number;
	/** Sees the plan before anything is written. Returning false holds it. Without this, every plan is applied. */
	review?: (plan: Plan) => boolean | Promise<boolean>;
}
export interface ApplyResult {
	result: Result;
	plan: Plan;
	urls: Record<string, string>;
	outputs: Record<string, Record<string, unknown>>;
}
/** Writes nothing. Rejects with an `Error` that lists every problem. */
export declare function plan(options?: Options): Promise<Plan>;
/** Resolves once the result has been read back. Rejects with an `Error` if any unit fails. */
export declare function apply(options?: ApplyOptions): Promise<ApplyResult>;

export {};
