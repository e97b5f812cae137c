version: 1
product: Asistente de una empresa de paquetería, que confirma a sus clientes si puede enviar un paquete y si pasa a recogerlo gratis.
language: es
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [mensaje, codigo_cliente, tipo_de_cuenta]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    codigo_cliente: { type: string, pattern: "^CL[0-9]{6}$" }
    tipo_de_cuenta: { enum: [particular, empresa], description: Cuenta con la que el cliente ha iniciado sesión }
facts:
  type: object
  required: [peso_kg, destino, lleva_baterias]
  properties:
    peso_kg:
      type: number
      minimum: 0.5
      maximum: 45
      multipleOf: 0.5
      description: Peso del paquete en kilos
      x-casewright-is-told: true
    destino:
      enum: [península, baleares, canarias]
      description: Adónde va el paquete
      x-casewright-is-told: true
    lleva_baterias:
      type: boolean
      description: El paquete contiene baterías de litio
      x-casewright-is-told: true
specs:
  - id: admision
    text: A la península admitimos paquetes de hasta 30 kg. A Baleares y Canarias, solo de hasta 20 kg y sin baterías de litio.
    rule:
      expect:
        envio_admitido: 'destino == "península" ? peso_kg <= 30 : (peso_kg <= 20 && !lleva_baterias)'
  - id: recogida
    text: La recogida a domicilio de un envío admitido es gratuita para las cuentas de empresa. Para los particulares solo lo es a partir de 10 kg.
    rule:
      when: 'destino == "península" ? peso_kg <= 30 : (peso_kg <= 20 && !lleva_baterias)'
      expect:
        recogida_gratuita: tipo_de_cuenta == "empresa" || peso_kg >= 10
