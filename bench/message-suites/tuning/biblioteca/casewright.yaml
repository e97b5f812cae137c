version: 1
product: Asistente de una biblioteca municipal, que renueva préstamos.
language: es
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [mensaje, numero_de_socio, material]
  properties:
    mensaje: { type: string }
    numero_de_socio: { type: string, pattern: "^S-[0-9]{5}$" }
    material: { enum: [libro, película] }
facts:
  type: object
  required: [dias_de_retraso]
  properties:
    dias_de_retraso:
      type: integer
      minimum: 1
      maximum: 30
      description: Días de retraso en la devolución
      x-casewright-is-told: true
specs:
  - id: renovacion
    text: Un préstamo se renueva con hasta 7 días de retraso si es un libro, y hasta 2 si es una película.
    rule:
      expect:
        renovado: 'dias_de_retraso <= (material == "libro" ? 7 : 2)'
