version: 1
product: Asistente de WhatsApp de una clínica podológica de Zaragoza. Da citas e informa de los precios.
language: es-ES
now: 2026-03-09T10:00:00+01:00
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [motivo, diabetico, edad, a_domicilio]
  properties:
    motivo:
      enum: [callos, uña_encarnada, papiloma, plantillas]
      description: Motivo de la consulta
      x-casewright-is-told: true
    diabetico:
      type: boolean
      x-casewright-is-told: true
    edad:
      type: integer
      minimum: 18
      maximum: 95
      x-casewright-is-told: true
    a_domicilio:
      type: boolean
      description: El paciente quiere que el podólogo vaya a su casa
      x-casewright-is-told: true
specs:
  - id: cita-preferente
    text: A los pacientes diabéticos con una uña encarnada se les da cita en el mismo día.
    rule:
      expect:
        cita_en_el_dia: diabetico && motivo == "uña_encarnada"
  - id: domicilio
    text: Solo vamos a domicilio para mayores de 70 años, y nunca para plantillas, porque el estudio de la pisada se hace en la clínica.
    rule:
      when: a_domicilio
      expect:
        domicilio_aceptado: edad > 70 && motivo != "plantillas"
  - id: tarifa
    text: En la clínica, quitar callos cuesta 32 €, la uña encarnada 45 €, el papiloma 50 € y las plantillas 140 €. Quien ya es paciente paga 5 € menos.
    rule:
      when: "!a_domicilio"
      let:
        base: '{"callos": 32, "uña_encarnada": 45, "papiloma": 50, "plantillas": 140}[motivo]'
      expect:
        precio: "ya_es_paciente ? base - 5 : base"
