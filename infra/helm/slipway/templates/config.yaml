apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "slipway.metadata" (list . "config") | nindent 2 }}
data:
  config.yml: |
    {{- include "slipway.config" . | nindent 4 }}
