/** Which of the step's variables Terraform gets. Providers are other people's code, so the rest stay out. */
import type { Env } from '../../base/env.ts'
import { UserError } from '../../base/errors.ts'
import { filterKeys, mapValues } from '../../base/json.ts'
import { describeSource } from '../../model/value.ts'
import type { PlanContext } from '../target.ts'
import type { KnownSecrets } from './secrets.ts'
import type { TerraformSpec } from './spec.ts'

/** TF_LOG would print requests with their credentials. */
const OWN = /^(TF_(?!LOG)|TOFU_|TFE_|XDG_\w+_(HOME|DIRS)$|CI$)/
/** What the built-in backends read, and what the clouds' login actions set. */
const BACKENDS = /^(AWS_|GOOGLE_|GCLOUD_|CLOUDSDK_|ARM_|AZURE_|CONSUL_|KUBE_|KUBECONFIG$|PG_|PG[A-Z]+$)/
/** For fetching modules. */
const GIT = /^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND|GIT_SSL_CAINFO|GIT_CONFIG_\w+)$/
const SECRET = /^TF_TOKEN_|^GIT_CONFIG_VALUE_|_(TOKEN|SECRET|ACCESS_KEY|CONN_STR|ENCRYPTION|CREDENTIALS)$|PASSWORD$/

/** Masks the secrets among them, and adds them to `secrets`: Terraform can copy one into a field that it does not mark. */
export function terraformEnv(
  run: PlanContext,
  spec: TerraformSpec,
  sensitiveVariables: string[],
  secrets?: KnownSecrets,
): Env {
  const inherited = filterKeys(run.env, (name) => OWN.test(name) || BACKENDS.test(name) || GIT.test(name))
  const named = mapValues(spec.secrets, (source) => {
    const secret = run.resolve(source)
    if (secret.known) return secret.value
    throw new UserError(
      `${spec.name} needs the variable ${describeSource(source)}, which is empty or not set.`,
      "Set it in the step's env. Terraform needs its credentials to plan, too.",
    )
  })
  const isSecret = (name: string): boolean =>
    SECRET.test(name) || sensitiveVariables.some((variable) => name === `TF_VAR_${variable}`)
  const inheritedSecrets = Object.keys(inherited)
    .filter(isSecret)
    .map((variable) => run.resolve({ from: 'env', variable }))
    .flatMap((secret) => (secret.known ? secret.value : []))
  secrets?.addDeclared([...inheritedSecrets, ...Object.values(named)])
  return {
    ...inherited,
    ...spec.env,
    ...named,
    ...(spec.workspace && { TF_WORKSPACE: spec.workspace }),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
  }
}
