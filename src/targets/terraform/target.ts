/** The Terraform target: the pinned Terraform or OpenTofu, on the user's own directory and backend. */
import type { Target } from '../target.ts'
import type { TerraformSpec } from './spec.ts'

export const terraformTarget: Target<TerraformSpec> = {
  kind: 'terraform',
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: 'outputs',
  manifest: async () => (await import('./manifest.ts')).terraformManifest,
  planner: async () => (await import('./planner.ts')).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import('./directory.ts')
    return { name: spec.tool, requirements: (await readDirectory(root, spec)).requirements }
  },
}
