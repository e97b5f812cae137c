version: 1
product: Asistente de una aseguradora de hogar, que indica a los asegurados si su póliza cubre un daño por agua.
language: es
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [mensaje, numero_poliza, modalidad]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    numero_poliza: { type: string, pattern: "^HG-[0-9]{6}$" }
    modalidad: { enum: [básica, completa], description: Modalidad de póliza contratada }
facts:
  type: object
  required: [causa, dias_desde_siniestro]
  properties:
    causa:
      enum: [tubería_rota, grifo_abierto, filtración_de_lluvia]
      description: De dónde vino el agua
      x-casewright-is-told: true
    dias_desde_siniestro:
      type: integer
      minimum: 0
      maximum: 30
      description: Días que han pasado desde que se produjo el daño
      x-casewright-is-told: true
specs:
  - id: danos-por-agua
    text: Los daños por agua deben comunicarse en un plazo máximo de 7 días. La póliza básica solo cubre la rotura de tuberías; la completa cubre también los grifos que se dejan abiertos y las filtraciones de lluvia.
    rule:
      expect:
        siniestro_cubierto: dias_desde_siniestro <= 7 && (modalidad == "completa" || causa == "tubería_rota")
