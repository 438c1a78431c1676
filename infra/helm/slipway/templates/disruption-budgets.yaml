{{- range include "slipway.services" . | splitList " " }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "slipway.metadata" (list $ .) | nindent 2 }}
spec:
  # Not minAvailable, with which a service of one replica would keep its node from ever being drained.
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "slipway.selector" (list $ .) | nindent 6 }}
{{- end }}
