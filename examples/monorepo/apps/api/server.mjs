import { serve } from '../../packages/shared/serve.mjs'

serve('api')
