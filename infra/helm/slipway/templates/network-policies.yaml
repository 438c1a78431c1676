{{- define "slipway.policy" -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "slipway.metadata" . | nindent 2 }}
spec:
  policyTypes: [Ingress, Egress]
  podSelector:
    matchLabels:
      {{- include "slipway.selector" . | nindent 6 }}
{{- end }}

{{- define "slipway.peer" -}}
{{ dict "podSelector" (dict "matchLabels" (include "slipway.selector" . | fromYaml)) | toJson }}
{{- end }}

{{- /* A rule with no peers would admit everybody, so one whose list is empty is left out. */}}
{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $services := include "slipway.services" . | splitList " " }}
{{- range $name := $services }}
---
{{ include "slipway.policy" (list $ $name) }}
  ingress:
    {{- with $policy.metricsFrom }}
    - { from: {{ toJson . }}, ports: [{ port: 8080 }] }
    {{- end }}
    {{- if eq $name "coordinator" }}
    - ports: [{ port: 8080 }]
      from:
        - podSelector:
            matchExpressions: [{ key: app.kubernetes.io/name, operator: NotIn, values: [slipway] }]
        {{- range $policy.apiFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- end }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- with $policy.publicPorts }}
    # Neither the cluster's own network nor a cloud's metadata service.
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16] }
        - ipBlock: { cidr: '2000::/3' }
      ports:
        {{- range . }}
        - port: {{ . }}
        {{- end }}
    {{- end }}
    {{- $rules := concat $policy.egress (ternary $policy.otlpEgress list (ne $.Values.otlpEndpoint "")) }}
    {{- range $server := ternary (list "nats" "postgresql") (list "nats") (eq $name "coordinator") }}
    {{- if (get $.Values $server).bundled.enabled }}
    - to: [{{ include "slipway.peer" (list $ $server) }}]
      ports: [{ port: {{ ternary 4222 5432 (eq $server "nats") }} }]
    {{- else }}
    {{- $rules = concat $rules (get $.Values $server).external.egress }}
    {{- end }}
    {{- end }}
    {{- range $rules }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
{{- if .Values.nats.bundled.enabled }}
---
{{ include "slipway.policy" (list . "nats") }}
  ingress:
    - ports: [{ port: 4222 }]
      from:
        {{- range $services }}
        - {{ include "slipway.peer" (list $ .) }}
        {{- end }}
        {{- range $policy.subscribersFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- with concat $policy.metricsFrom (ternary $policy.kedaFrom list .Values.autoscaling.enabled) }}
    - { from: {{ toJson . }}, ports: [{ port: 8222 }] }
    {{- end }}
{{- end }}
{{- if .Values.postgresql.bundled.enabled }}
---
{{ include "slipway.policy" (list . "postgresql") }}
  ingress:
    - { from: [{{ include "slipway.peer" (list . "coordinator") }}], ports: [{ port: 5432 }] }
{{- end }}
{{- end }}
