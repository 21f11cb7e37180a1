import { serve } from '../../packages/shared/serve.mjs'

serve('web')
