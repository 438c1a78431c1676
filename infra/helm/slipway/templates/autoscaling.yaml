{{- if .Values.autoscaling.enabled }}
{{- $monitoring := .Values.nats.external.monitoring }}
{{- if .Values.nats.bundled.enabled }}
  {{- $endpoint := printf "%s-nats.%s.svc:8222" (include "slipway.name" .) .Release.Namespace }}
  {{- $monitoring = dict "endpoint" $endpoint "https" false "account" "$G" }}
{{- end }}
{{- range $name := list "coder" "verify" }}
{{- $own := include "slipway.settings" (list $ $name) | fromJson }}
{{- $range := get $.Values.autoscaling $name }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "slipway.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "slipway.name" $ }}-{{ $name }}
  minReplicaCount: {{ int $range.minReplicas }}
  maxReplicaCount: {{ int $range.maxReplicas }}
  pollingInterval: {{ int $.Values.autoscaling.pollingSeconds }}
  cooldownPeriod: {{ int $.Values.autoscaling.cooldownSeconds }}
  triggers:
    # The lag counts jobs that wait and jobs that are being worked on, so the last busy worker is never taken away.
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ quote $monitoring.endpoint }}
        useHttps: {{ quote $monitoring.https }}
        account: {{ quote $monitoring.account }}
        stream: SLIPWAY_JOBS
        consumer: {{ $name }}
        lagThreshold: {{ int $own.concurrency | quote }}
        activationLagThreshold: '0'
{{- end }}
{{- end }}
