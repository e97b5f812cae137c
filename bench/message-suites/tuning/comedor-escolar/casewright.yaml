version: 1
product: Asistente de una empresa de comedores escolares, que descuenta a las familias los días en que su hijo no ha comido en el colegio.
language: es
now: 2026-05-18T12:00:00Z
input:
  type: object
  required: [mensaje, codigo_alumno, modalidad]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    codigo_alumno: { type: string, pattern: "^AL[0-9]{5}$" }
    modalidad: { enum: [cuota_mensual, bono], description: Cómo paga la familia el comedor }
facts:
  type: object
  required: [motivo, dias_de_ausencia, aviso_previo]
  properties:
    motivo:
      enum: [enfermedad, viaje_familiar, competicion_deportiva]
      description: Por qué faltó el alumno
      x-casewright-is-told: true
    dias_de_ausencia:
      type: integer
      minimum: 1
      maximum: 10
      description: Días lectivos seguidos que faltó al comedor
      x-casewright-is-told: true
    aviso_previo:
      type: boolean
      description: Si la familia avisó al comedor antes de la ausencia
      x-casewright-is-told: true
specs:
  - id: descuento-por-ausencia
    text: Descontamos las ausencias por enfermedad y las demás solo si la familia avisó antes. Con cuota mensual, la ausencia debe ser además de al menos 3 días seguidos; con bono no hay mínimo.
    rule:
      expect:
        se_descuenta: (motivo == "enfermedad" || aviso_previo) && (modalidad == "bono" || dias_de_ausencia >= 3)
