version: 1
product: Atendente virtual de uma empresa de fretamento de ônibus e vans. Faz orçamentos de excursões e viagens de grupo.
language: pt-BR
now: 2026-08-17T13:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [passageiros, distancia_km, data_da_viagem, sai_do_estado, tem_cadeirante]
  properties:
    passageiros:
      type: integer
      minimum: 6
      maximum: 46
      description: Número de passageiros.
      x-casewright-is-told: true
    distancia_km:
      type: integer
      minimum: 30
      maximum: 1800
      multipleOf: 10
      description: Distância total, somando ida e volta, em quilômetros.
      x-casewright-is-told: true
    data_da_viagem:
      type: string
      format: date
      description: Dia da saída.
      x-casewright-is-told: true
    sai_do_estado:
      type: boolean
      description: O destino fica fora do estado de São Paulo.
      x-casewright-is-told: true
    tem_cadeirante:
      type: boolean
      description: Alguém do grupo usa cadeira de rodas.
      x-casewright-is-told: true
assume:
  - days_between(now, data_da_viagem) >= 1 && days_between(now, data_da_viagem) <= 150
  - "!sai_do_estado || distancia_km >= 300"
  - sai_do_estado || distancia_km <= 1200
specs:
  - id: veiculo
    text: Grupos de até 15 pessoas vão de van, de até 28 de micro-ônibus, e os maiores de ônibus. A van não tem elevador, então um grupo com cadeirante vai no mínimo de micro-ônibus.
    rule:
      expect:
        veiculo: 'passageiros > 28 ? "onibus" : passageiros > 15 || tem_cadeirante ? "micro_onibus" : "van"'
  - id: antecedencia
    text: Viagens para fora do estado exigem 7 dias de antecedência, por causa da licença de viagem. Dentro do estado bastam 2 dias.
    rule:
      expect:
        reserva_possivel: "days_between(now, data_da_viagem) >= (sai_do_estado ? 7 : 2)"
  - id: segundo-motorista
    text: Acima de 600 km no total é obrigatório um segundo motorista.
    rule:
      expect:
        segundo_motorista: distancia_km > 600
  - id: sinal
    text: Cobramos um sinal de 30%, que sobe para 50% se faltarem menos de 15 dias para a viagem. Clientes com contrato não pagam sinal.
    rule:
      expect:
        sinal_percentual: "tem_contrato ? 0 : days_between(now, data_da_viagem) < 15 ? 50 : 30"
