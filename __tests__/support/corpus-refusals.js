/** The cases that flyctl's own checks pass, but that a rule of Fly's or of flyplan's refuses at plan time. */
const BY_REASON = [
  // No default address can serve its ports.
  [
    /The free shared address cannot serve .* add `ips:/,
    [
      '005-services',
      '018-udp-services',
      '024-udp-mounts',
      '029-vm-services',
      '047-legacy-services',
      '064-mounts-vm',
      '070-yaml-options-mounts',
      '072-mounts-vm',
      '094-statics-legacy',
      '107-range-udp',
      '114-services',
      '127-mounts-vm',
      '148-range-udp',
      '167-udp-services',
      '168-legacy-services',
      'edge-autostop-forms',
      'edge-integer-durations',
      'edge-json-numbers',
      'edge-port-options',
      'edge-yaml-integers',
      'flyctl-services-ports',
      'flyctl-validate-groups',
    ],
  ],
  // Fly has no such size.
  [
    /Fly has no machine with \d+ MB/,
    ['026-legacy-vm', 'edge-existing-machine-config-merge', 'edge-machine-config-inline', 'edge-vm-sizes'],
  ],
  // Its app name is a placeholder.
  [/is not an app name that Fly accepts/, ['031-multi-mounts', '176-metrics-mounts', '183-mounts-http']],
  // Fly refuses GPUs.
  [/no longer accepts machines with GPUs/, ['038-files-gpu', '175-gpu-mounts', 'flyctl-tomachine-compute']],
  // Its region does not exist.
  [/Fly has no region/, ['048-mounts-vm']],
  // Its region is retired.
  [
    /Fly has retired the region/,
    [
      '077-vm-http',
      '088-multi-mounts',
      '139-yaml-release-vm',
      '153-mounts-vm',
      '155-multi-mounts',
      '158-vm-http',
      '166-services',
      'flyctl-tomachine',
      'flyctl-tomachine-machinechecks',
      'flyctl-tomachine-services',
    ],
  ],
  // A machine takes one volume.
  [/has two mounts/, ['edge-section-aliases']],
]

export const REFUSALS = new Map(BY_REASON.flatMap(([reason, names]) => names.map((name) => [name, reason])))
