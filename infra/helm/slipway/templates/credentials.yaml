{{- if not .Values.existingSecret }}
{{- $before := (lookup "v1" "Secret" .Release.Namespace (include "slipway.secretName" .)).data | default dict }}
{{- $keys := list "token" "postgres-password" "nats-subscriber" }}
{{- range include "slipway.services" . | splitList " " }}{{ $keys = append $keys (printf "nats-%s" .) }}{{ end -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "slipway.metadata" (list . "credentials") | nindent 2 }}
  annotations:
    # The database's volume outlasts an uninstall, and opens only with this password.
    helm.sh/resource-policy: keep
data:
  {{- range $keys }}
  {{ . }}: {{ get $before . | default (randAlphaNum 40 | b64enc) | quote }}
  {{- end }}
{{- end }}
